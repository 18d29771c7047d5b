import "../exercise/lists.css";
import type { VNode } from "preact";
import { call } from "../api";
import { Picture } from "../board/Picture";
import { t, wordsOf } from "../i18n";
import { linkTo } from "../shell/router";
import { Choice } from "../ui/Choice";
import { useAsync } from "../ui/useAsync";
import { dailyPuzzle, type Puzzle, type PuzzleRules, puzzlesFor, RULES, THEMES } from "./collection";
import { changeProgress, progress, usePuzzleRules } from "./progress";

function Daily({ rules }: { rules: PuzzleRules }): VNode {
  const { position } = dailyPuzzle(new Date());
  const view = useAsync(() => call("view", { rules, start: position, moves: [] }), [rules, position]);
  const result = progress.value.results[position];
  return (
    <section class="card lead-card">
      <span class="thumbnail">{view && <Picture rules={view.rules} pieces={view.pieces} />}</span>
      <div>
        <h2>{t("daily")}</h2>
        <p class="note">
          {t("daily.date", { date: new Date() })}{" "}
          {result !== undefined && <span class="badge">{t(result ? "puzzle.solved" : "puzzle.tried")}</span>}
        </p>
      </div>
      <a class={result === undefined ? "button primary" : "button"} href={linkTo("puzzle", { at: position })}>
        {t("daily.open")}
      </a>
    </section>
  );
}

export default function PuzzlesScreen(): VNode | null {
  const rules = usePuzzleRules();
  if (!rules) return null;
  const { rating, results } = progress.value;
  const words = wordsOf(rules);
  const counts = (among: Puzzle[]): Record<string, number> => ({
    solved: among.filter(({ position }) => results[position]).length,
    all: among.length,
  });
  return (
    <div class="sheet">
      <h1>{t("screen-puzzles")}</h1>
      <Daily rules={rules} />
      <section class="card lead-card">
        <div>
          <h2>{t("your-rating", { rating })}</h2>
          <p class="note">{t("your-rating.about", counts(puzzlesFor(rules)))}</p>
        </div>
        <a class="button primary" href={linkTo("puzzle")}>
          {t("puzzle.next")}
        </a>
      </section>
      <h2 class="topic-title">{t("by-theme")}</h2>
      <ul class="topics">
        {THEMES.map((theme) => (
          <li key={theme}>
            <a class="card" href={linkTo("puzzle", { theme })}>
              <div>
                <strong>{words(`theme-${theme}`)}</strong>
                <span class="note">{words(`theme-${theme}.about`)}</span>
              </div>
              <span class="note">{t("by-theme.count", counts(puzzlesFor(rules, theme)))}</span>
            </a>
          </li>
        ))}
      </ul>
      <Choice
        legend={t("rules")}
        values={RULES}
        value={rules}
        label={(each) => t(`preset-${each}`)}
        onChange={(each) => changeProgress((before) => ({ ...before, rules: each }))}
        note={t(`proof.${rules}`)}
      />
    </div>
  );
}
