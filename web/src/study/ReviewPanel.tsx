import type { VNode } from "preact";
import type { Side, Study, View } from "../api";
import { shadeOf } from "../board/geometry";
import { Stone } from "../board/Picture";
import { describeTable } from "../board/wording";
import { t, type Words, wordsOf } from "../i18n";
import { Status } from "../ui/Status";
import { Graph } from "./Graph";
import { moveNamer, playerOf, signOf } from "./names";
import { prefer } from "./preferences";
import { describeFault, explainMistake, isProved, markOf } from "./reasons";
import type { Review, Turning } from "./review";
import { type Current, goTo, playLine, table } from "./session";
import { pathTo } from "./tree";

interface Props extends Current {
  review: Review;
  view: View;
  onRetry: (turnings: Turning[]) => void;
}

function Heading({
  turning: { node, mistake },
  study,
  words,
}: {
  turning: Turning;
  study: Study;
  words: Words;
}): VNode {
  return (
    <span class="turning-head">
      <strong data-mark={markOf(mistake)}>
        {moveNamer(study)(node)}
        {signOf(markOf(mistake))}
      </strong>{" "}
      {words(`change-${mistake.change}`)}
    </span>
  );
}

/** The mistake that is about to be made on the board. */
function Explanation({ turning, study, review, view, onRetry }: Props & { turning: Turning }): VNode {
  const words = wordsOf(view.rules.preset);
  const { judgement, mistake, before } = turning;
  const next = review.turnings.find(({ ply }) => ply > turning.ply);
  const showLine = async (): Promise<void> => {
    await playLine(before, mistake.better, 1);
    prefer({ tab: "moves" });
  };
  return (
    <>
      <div role="status">
        <Heading turning={turning} study={study} words={words} />{" "}
        <span class="basis">{t(isProved(judgement) ? "basis-proved" : "basis-estimated")}</span>
        <p>{explainMistake(mistake, words)}</p>
      </div>
      <div class="buttons">
        <button type="button" class="button quiet" onClick={() => onRetry([turning])}>
          {t("retry")}
        </button>
        <button type="button" class="button quiet" onClick={showLine}>
          {t("show-line")}
        </button>
        <button
          type="button"
          class="button quiet"
          onClick={() => goTo(next ? next.before : (review.line.at(-1) ?? null))}
        >
          {t(next ? "next-mistake" : "done")}
        </button>
      </div>
    </>
  );
}

function Tally({ side, study, review, view, onRetry }: Props & { side: Side }): VNode {
  const own = review.turnings.filter(({ judgement }) => judgement.side === side);
  const name = playerOf(study, side, wordsOf(view.rules.preset));
  return (
    <div class="review-tally">
      <Stone shade={shadeOf(side, view.rules.preset)} />
      <p>
        <strong>{name}</strong> <span class="note">{t("mistakes", { count: own.length })}</span>
      </p>
      {own.length > 0 && review.left === 0 && (
        <button
          type="button"
          class="button quiet"
          aria-label={t("retry.whose", { name })}
          onClick={() => onRetry(own)}
        >
          {t("retry")}
        </button>
      )}
    </div>
  );
}

/** The graph of a game, the moves that changed its outcome, and why. */
export function ReviewPanel(props: Props): VNode {
  const { study, cursor, review, view } = props;
  const { line, turnings, left } = review;
  const { preset } = view.rules;
  const words = wordsOf(preset);
  if (line.length === 0) return <Status line={t("review-empty")} note={t("review-empty.about")} />;
  const ply = pathTo(study.nodes, cursor).filter((node, index) => line[index] === node).length;
  const here = turnings.find(({ before }) => before === cursor);
  const status = describeTable(table, view);
  const interrupts = status.tone === "refusal" || view.action === "capture";
  const progress =
    left > 0
      ? t("reviewing", { done: line.length - left, all: line.length })
      : t("reviewed", { count: turnings.length });
  return (
    <>
      <Graph
        review={review}
        preset={preset}
        ply={ply}
        place={cursor === null ? t("earlier-start") : moveNamer(study)(cursor)}
      />
      {interrupts && <Status {...status} />}
      <div class="card review-now" aria-busy={left > 0}>
        {here ? (
          <Explanation {...props} turning={here} />
        ) : (
          <>
            <p class="unseen" role="status">
              {left === 0 && status.spoken}
            </p>
            <Tally {...props} side="white" />
            <Tally {...props} side="black" />
          </>
        )}
      </div>
      <section class="card turnings">
        <h2>{progress}</h2>
        <ol>
          {turnings.map((turning) => (
            <li key={turning.node}>
              <button
                type="button"
                aria-current={turning === here || undefined}
                onClick={() => showOnBoard(turning)}
              >
                <Heading turning={turning} study={study} words={words} />{" "}
                {turning.mistake.fault && (
                  <span class="note">{describeFault(turning.mistake.fault, words)}</span>
                )}
              </button>
            </li>
          ))}
        </ol>
      </section>
    </>
  );
}

/** On a phone the list lies below the board, which must come back into sight. */
function showOnBoard({ before }: Turning): void {
  void goTo(before);
  scrollTo(0, 0);
}
