import "@/widgets/exercise/lists.css";
import type { VNode } from "preact";
import { call } from "@/core/api";
import { t } from "@/core/i18n";
import { linkTo } from "@/core/router";
import { isSolved, loadPuzzleProgress, type PuzzleProgress } from "@/model/puzzleProgress";
import { useAsync } from "@/ui/useAsync";
import { useToday } from "@/ui/useToday";
import { Picture } from "@/widgets/board/Picture";
import { KeepOffer } from "@/widgets/player/KeepOffer";
import { dailyPuzzle, type Puzzle, puzzlesOn, THEMES } from "./collection";

function Daily({ progress }: { progress: PuzzleProgress }): VNode {
  const today = useToday();
  const puzzle = dailyPuzzle(today);
  const { rules, position } = puzzle;
  const view = useAsync((signal) => call("view", { rules, start: position, moves: [] }, signal), [puzzle]);
  const isMet = position in progress.results;
  return (
    <section class="card lead-card">
      <span class="thumbnail">{view && <Picture rules={view.rules} pieces={view.pieces} />}</span>
      <div>
        <h2>{t("daily")}</h2>
        <p class="note">
          {t("daily.date", { date: today })}{" "}
          {isMet && (
            <span class="badge">{t(isSolved(progress, puzzle) ? "puzzle.solved" : "puzzle.tried")}</span>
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
  const progress = useAsync(loadPuzzleProgress, []);
  if (!progress) return null;
  const { rating } = progress;
  const counts = (among: Puzzle[]): Record<string, number> => ({
    solved: among.filter((puzzle) => isSolved(progress, puzzle)).length,
    all: among.length,
  });
  return (
    <div class="sheet">
      <h1>{t("screen-puzzles")}</h1>
      <KeepOffer />
      <Daily progress={progress} />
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
