import "@/widgets/exercise/lists.css";
import type { VNode } from "preact";
import { call } from "@/core/api";
import { t, type Words, wordsOf } from "@/core/i18n";
import { linkTo } from "@/core/router";
import { isSolved, loadPuzzleProgress, type PuzzleProgress } from "@/model/puzzleProgress";
import { Icon } from "@/ui/Icon";
import { useAsync } from "@/ui/useAsync";
import { Thumbnail } from "@/widgets/board/Thumbnail";
import { Path, Stop } from "@/widgets/path/Path";
import { KeepOffer } from "@/widgets/player/KeepOffer";
import { PracticeLink } from "@/widgets/retry/PracticeLink";
import { rulesName } from "@/widgets/rules/names";
import { gameOf, type Puzzle, puzzleRules, puzzlesOn, THEMES } from "./collection";
import DailyGlimpse from "./DailyGlimpse";

/** So many solved puzzles pass a theme. */
const TO_PASS = 10;

function countsOf(among: Puzzle[], progress: PuzzleProgress): { solved: number; all: number } {
  return { solved: among.filter((puzzle) => isSolved(progress, puzzle)).length, all: among.length };
}

function Themes({ progress, words }: { progress: PuzzleProgress; words: Words }): VNode {
  const pictured = new Set<Puzzle>();
  const themes = THEMES.flatMap((theme) => {
    const puzzles = puzzlesOn(theme);
    if (puzzles.length < TO_PASS) return [];
    const plainest = puzzles.reduce((best, each) =>
      each.pieces < best.pieces && !pictured.has(each) ? each : best,
    );
    pictured.add(plainest);
    return { theme, plainest, ...countsOf(puzzles, progress) };
  });
  const next = themes.find(({ solved }) => solved < TO_PASS)?.theme;
  return (
    <Path>
      {themes.map(({ theme, plainest, solved, all }) => (
        <Stop key={theme} isDone={solved >= TO_PASS} isNext={theme === next}>
          <a href={linkTo("puzzle", { theme })}>
            <Thumbnail game={gameOf(plainest)} />
            <span>
              <strong>{words(`theme-${theme}`)}</strong>{" "}
              <span class="stop-done">{solved >= TO_PASS && <Icon name="check" />}</span>
              <span class="note">{words(`theme-${theme}.about`)}</span>
              <span class="note">
                {t("by-theme.count", { solved, all: solved < TO_PASS ? TO_PASS : all })}
              </span>
            </span>
          </a>
        </Stop>
      ))}
    </Path>
  );
}

export default function PuzzlesScreen(): VNode | null {
  const progress = useAsync(loadPuzzleProgress, []);
  const rules = useAsync((signal) => call("rules", puzzleRules(), signal), []);
  if (!progress || !rules) return null;
  const { rating, bestRun } = progress;
  return (
    <div class="sheet narrow">
      <h1>{t("screen-puzzles")}</h1>
      <KeepOffer />
      <section class="card lead-card">
        <div>
          <h2>{t("your-rating", { rating })}</h2>
          <p class="note">{t("your-rating.about", countsOf(puzzlesOn(), progress))}</p>
        </div>
        <a class="button primary" href={linkTo("puzzle")}>
          {t("puzzle.next")}
        </a>
      </section>
      <div class="tiles">
        <a class="card tile" href={linkTo("puzzle", { at: "today" })}>
          <DailyGlimpse />
        </a>
        <a class="card tile" href={linkTo("run")}>
          <Icon name="timer" />
          <h2>{t("run")}</h2>
          <span class="note">{t("run.about")}</span>
          {bestRun > 0 && <span class="badge">{t("run.best", { count: bestRun })}</span>}
        </a>
      </div>
      <PracticeLink always />
      <h2 class="topic-title">{t("by-theme")}</h2>
      <Themes progress={progress} words={wordsOf(rules)} />
      <p class="note">{t("proof", { name: rulesName(rules) })}</p>
    </div>
  );
}
