import "@/widgets/exercise/lists.css";
import "./openings.css";
import type { VNode } from "preact";
import { call } from "@/core/api";
import { t, type Words, wordsOf } from "@/core/i18n";
import { linkTo } from "@/core/router";
import { type LessonProgress, loadLessonProgress } from "@/model/lessonProgress";
import { Icon } from "@/ui/Icon";
import { LinkRow } from "@/ui/LinkRow";
import { useAsync } from "@/ui/useAsync";
import { Thumbnail } from "@/widgets/board/Thumbnail";
import { rulesName } from "@/widgets/rules/names";
import { isKnown, KINDS, type Line, linesUnder, movesOf, queryOf } from "./lines";

function Row({ line, progress, words }: { line: Line; progress: LessonProgress; words: Words }): VNode {
  const { rules, trap, turns } = line;
  const about = trap
    ? words("trap.share", { move: line.given.at(-1) ?? "", percent: trap.percent })
    : words("line-length", { count: turns.length });
  return (
    <li>
      <a class="card opening-row" href={linkTo("opening", queryOf(line))}>
        <Thumbnail game={{ rules, moves: movesOf(line) }} />
        <span>
          <strong class="notation">
            {movesOf(line).join(" ")}
            {trap && "?"}
          </strong>
          {isKnown(line, progress) && (
            <span class="stop-done">
              <span class="unseen">, {t("learn.finished")}</span> <Icon name="check" />
            </span>
          )}
          <span class="note">{about}</span>
        </span>
      </a>
    </li>
  );
}

/** The explorer, the course on the forced win, and the common traps. */
export default function OpeningsScreen(): VNode | null {
  const lines = linesUnder();
  const found = useAsync(
    (signal) => Promise.all([loadLessonProgress(), call("rules", lines[0]?.rules ?? null, signal)]),
    [],
  );
  if (!found) return null;
  const [progress, rules] = found;
  const [words, course] = [wordsOf(rules), lines.filter(({ trap }) => !trap)];
  const left = course.filter((line) => !isKnown(line, progress));
  const counts = { done: course.length - left.length, all: course.length };
  const sides = { first: words("white"), second: words("black") };
  return (
    <div class="sheet">
      <h1>{t("screen-openings")}</h1>
      <LinkRow href={linkTo("explorer")} icon="analysis" title={t("explorer")} note={t("explorer.about")} />
      <section class="card lead-card">
        <div>
          <h2>{t("course")}</h2>
          <p class="note">{words("course.about", { ...sides, ...counts, name: rulesName(rules) })}</p>
        </div>
        {left[0] && (
          <a class="button primary" href={linkTo("opening", queryOf(left[0]))}>
            {t("learn.start", counts)}
          </a>
        )}
      </section>
      {KINDS.map((kind) => (
        <section key={kind} class="opening-group">
          <h2>{words(`lines-${kind}`, sides)}</h2>
          <p class="note">{words(`lines-${kind}.about`, sides)}</p>
          <ol>
            {lines
              .filter((line) => line.kind === kind)
              .map((line) => (
                <Row key={movesOf(line).join()} line={line} progress={progress} words={words} />
              ))}
          </ol>
        </section>
      ))}
      <p class="note">{t("course.proof")}</p>
    </div>
  );
}
