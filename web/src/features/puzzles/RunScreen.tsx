import "./run.css";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { linkTo } from "@/core/router";
import { loadPuzzleProgress } from "@/model/puzzleProgress";
import { Icon } from "@/ui/Icon";
import { useAsync } from "@/ui/useAsync";
import { useSession } from "@/ui/useSession";
import { useTicks } from "@/ui/useTicks";
import { Thumbnail } from "@/widgets/board/Thumbnail";
import { ClockFace } from "@/widgets/clock/ClockFace";
import { Exercise } from "@/widgets/exercise/Exercise";
import { ExerciseStage } from "@/widgets/exercise/ExerciseStage";
import { gameOf, type Puzzle, questionsOf } from "./collection";
import { LIVES, RUN_MS, Run } from "./Run";
import { describePuzzle } from "./wording";

/** How long a solved puzzle or a wrong move stays on the board. The clock stands meanwhile. */
const VERDICT_MS = 700;

function RunClock({ run }: { run: Run }): VNode {
  return <ClockFace left={RUN_MS} used={run.used.value} />;
}

function Solving({ run, puzzle }: { run: Run; puzzle: Puzzle }): VNode | null {
  const exercise = useSession(() => new Exercise(gameOf(puzzle), questionsOf(puzzle, false)), [puzzle]);
  const [view, isClean] = [exercise.board.shown.value?.view, exercise.isClean.value];
  const isSettled = exercise.isDone || !isClean;
  const hasBegun = run.answers.value.length > 0 || !!view?.last;
  useTicks(hasBegun && !!view && !isSettled, (elapsed) => {
    run.used.value += elapsed;
  });
  useEffect(() => {
    const timer = isSettled ? setTimeout(() => run.answer(isClean), VERDICT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isSettled, exercise]);
  if (!view) return null;
  const status = describePuzzle(puzzle, exercise, view, {});
  const tally = { count: run.solved.value, lives: LIVES - run.missed.value.length - Number(!isClean) };
  return (
    <ExerciseStage
      hurried
      exercise={exercise}
      you={view.turns[0]?.side ?? view.turn}
      title={t("run")}
      detail={<p class="note">{t("run.tally", tally)}</p>}
      back={{ href: linkTo("puzzles"), label: t("puzzle.all") }}
      status={hasBegun ? status : { ...status, note: `${status.note} ${t("run.rules")}` }}
      clock={<RunClock run={run} />}
      buttons={
        <button type="button" class="button" onClick={() => isSettled || run.answer(false)}>
          {t("run.skip")}
        </button>
      }
    />
  );
}

function Summary({ run, best, onAgain }: { run: Run; best: number; onAgain: () => void }): VNode {
  const [count, missed] = [run.solved.value, run.missed.value];
  return (
    <div class="sheet run-summary">
      <Icon name={count > best ? "star" : "timer"} />
      <div role="status">
        <h1>{t("run.solved", { count })}</h1>
        <p>
          {missed.length >= LIVES ? t("run.lives-up") : run.used.value >= RUN_MS && t("run.time-up")}{" "}
          {count > best ? t("run.record") : best > 0 && t("run.best", { count: best })}
        </p>
      </div>
      <button type="button" class="button primary" onClick={onAgain}>
        {t("run.again")}
      </button>
      {missed.length > 0 && <h2>{t("run.missed")}</h2>}
      <div class="run-missed">
        {missed.map((puzzle, index) => (
          <a
            key={puzzle.position}
            href={linkTo("puzzle", { at: puzzle.position })}
            aria-label={t("run.miss", { number: index + 1 })}
          >
            <Thumbnail game={gameOf(puzzle)} />
          </a>
        ))}
      </div>
    </div>
  );
}

export default function RunScreen(): VNode | null {
  const [round, setRound] = useState(0);
  const run = useMemo(() => new Run(), [round]);
  const best = useAsync(loadPuzzleProgress, [round])?.bestRun ?? 0;
  const puzzle = run.puzzle.value;
  if (puzzle) return <Solving run={run} puzzle={puzzle} />;
  return <Summary run={run} best={best} onAgain={() => setRound(round + 1)} />;
}
