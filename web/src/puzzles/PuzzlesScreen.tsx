import "../exercise/lists.css";
import type { VNode } from "preact";
import { call } from "../api";
import { Picture } from "../board/Picture";
import { t } from "../i18n";
import { linkTo } from "../shell/router";
import { KeepOffer } from "../study/KeepOffer";
import { useAsync } from "../ui/useAsync";
import { useToday } from "../ui/useToday";
import { dailyPuzzle, type Puzzle, puzzlesOn, THEMES } from "./collection";
import { progress, useProgress } from "./progress";
import { isSolved } from "./rating";

function Daily(): VNode {
  const today = useToday();
  const puzzle = dailyPuzzle(today);
  const { rules, position } = puzzle;
  const view = useAsync((signal) => call("view", { rules, start: position, moves: [] }, signal), [puzzle]);
  const isMet = position in progress.value.results;
  return (
    <section class="card lead-card">
      <span class="thumbnail">{view && <Picture rules={view.rules} pieces={view.pieces} />}</span>
      <div>
        <h2>{t("daily")}</h2>
        <p class="note">
          {t("daily.date", { date: today })}{" "}
          {isMet && (
            <span class="badge">
              {t(isSolved(progress.value, puzzle) ? "puzzle.solved" : "puzzle.tried")}
            </span>
          )}
        </p>
      </div>
      <a class={isMet ? "button" : "button primary"} href={linkTo("puzzle", { at: "today" })}>
        {t("daily.open")}
      </a>
    </section>
  );
}

export default function PuzzlesScreen(): VNode | null {
  if (!useProgress()) return null;
  const { rating } = progress.value;
  const counts = (among: Puzzle[]): Record<string, number> => ({
    solved: among.filter((puzzle) => isSolved(progress.value, puzzle)).length,
    all: among.length,
  });
  return (
    <div class="sheet">
      <h1>{t("screen-puzzles")}</h1>
      <KeepOffer />
      <Daily />
      <section class="card lead-card">
        <div>
          <h2>{t("your-rating", { rating })}</h2>
          <p class="note">{t("your-rating.about", counts(puzzlesOn()))}</p>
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
                <strong>{t(`theme-${theme}`)}</strong>
                <span class="note">{t(`theme-${theme}.about`)}</span>
              </div>
              <span class="note">{t("by-theme.count", counts(puzzlesOn(theme)))}</span>
            </a>
          </li>
        ))}
      </ul>
      <p class="note">{t("proof")}</p>
    </div>
  );
}
