import type { VNode } from "preact";
import { t } from "@/core/i18n";
import { isSolved, loadPuzzleProgress } from "@/model/puzzleProgress";
import { useAsync } from "@/ui/useAsync";
import { useToday } from "@/ui/useToday";
import { Thumbnail } from "@/widgets/board/Thumbnail";
import { dailyPuzzle, gameOf } from "./collection";

/** Today's puzzle in small, and how it has gone. */
export default function DailyGlimpse(): VNode {
  const today = useToday();
  const [puzzle, progress] = [dailyPuzzle(today), useAsync(loadPuzzleProgress, [])];
  return (
    <>
      <Thumbnail game={gameOf(puzzle)} />
      <h2>{t("daily.open")}</h2>
      {progress && puzzle.position in progress.results ? (
        <span class="badge">{t(isSolved(progress, puzzle) ? "puzzle.solved" : "puzzle.tried")}</span>
      ) : (
        <span class="note">{t("daily.date", { date: today })}</span>
      )}
    </>
  );
}
