import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { call } from "../api";
import { Hint } from "../board/marks";
import { ideaOf } from "../coach/idea";
import { Exercise, type Turn } from "../exercise/Exercise";
import { ExerciseStage, RetryButton } from "../exercise/ExerciseStage";
import { t, wordsOf } from "../i18n";
import { rulesName } from "../play/names";
import { go, linkTo, route } from "../shell/router";
import { mention } from "../ui/toasts";
import { useAsync } from "../ui/useAsync";
import { useToday } from "../ui/useToday";
import { dailyPuzzle, nextPuzzle, PUZZLES, type Puzzle, puzzlesOn, THEMES } from "./collection";
import { changeProgress, progress, useProgress } from "./progress";
import { tried } from "./rating";
import { describePuzzle } from "./wording";

function turnsOf({ solution }: Puzzle): Turn[] {
  return solution.flatMap((move, ply) =>
    ply % 2 ? [] : { right: { [move]: solution[ply + 1] ?? null }, proved: true },
  );
}

interface Props {
  puzzle: Puzzle;
  /** The theme that is being practised. */
  theme?: string;
  onNext: () => void;
}

function Solving({ puzzle, theme, onNext }: Props): VNode | null {
  const today = useToday();
  const { rules, position, solution, themes } = puzzle;
  const game = { rules, start: position, moves: [] };
  const exercise = useMemo(() => new Exercise(game, turnsOf(puzzle)), []);
  const before = useMemo(() => progress.peek().rating, []);
  const { isDone, table } = exercise;
  const [isClean, hints, shown] = [exercise.isClean.value, exercise.hints.value, table.shown.value];
  useEffect(() => {
    if (isDone || !isClean) void changeProgress((stored) => tried(stored, puzzle, isClean, isDone));
  }, [isDone, isClean]);
  const merit = useAsync(() => call("explain", { game, line: solution }), []);
  const idea = useAsync(
    async () =>
      hints > 0 && shown && table.host.mayMove(shown.view)
        ? ideaOf(shown.game, shown.view, exercise.solution)
        : undefined,
    [hints > 0 && shown],
  );
  if (!shown) return null;
  const { view } = shown;
  const words = wordsOf(view.rules.preset);
  const { rating } = progress.value;
  const stands = exercise.slip.value?.stands;
  const analysis = { rules, start: position, moves: shown.game.moves.join(" "), ...(isDone && { ply: "0" }) };
  const buttons = (
    <>
      {isDone || stands ? (
        <a class="button" href={linkTo("analysis", analysis)}>
          {t("analyse")}
        </a>
      ) : (
        <button type="button" class="button" onClick={() => exercise.hint()}>
          {t(hints === 0 ? "hint" : "retry-show")}
        </button>
      )}
      {stands ? (
        <RetryButton exercise={exercise} />
      ) : (
        <button type="button" class={isDone ? "button primary" : "button"} onClick={onNext}>
          {t(isDone ? "puzzle.next" : "puzzle.skip")}
        </button>
      )}
    </>
  );
  const isDaily = puzzle === dailyPuzzle(today);
  return (
    <ExerciseStage
      exercise={exercise}
      you={view.movers[0] ?? view.turn}
      title={theme ? words(`theme-${theme}`) : t(isDaily ? "daily" : "puzzle")}
      detail={
        <p class="note">
          {t(rating === before ? "your-rating" : "your-rating.changed", {
            rating,
            sign: rating > before ? "+" : "−",
            by: Math.abs(rating - before),
          })}
        </p>
      }
      back={<a href={linkTo("puzzles")}>{t("puzzle.all")}</a>}
      status={describePuzzle(puzzle, exercise, view, { idea: hints > 0 ? idea : undefined, merit })}
      marks={hints > 1 && <Hint move={exercise.solution[0] ?? ""} view={view} />}
      buttons={buttons}
    >
      <p class="note">
        {[
          rulesName(view.rules),
          t("puzzle.rating", { rating: puzzle.rating }),
          ...(isDone ? themes.map((each) => words(`theme-${each}`)) : []),
        ].join(" · ")}
      </p>
    </ExerciseStage>
  );
}

/** Shows the puzzle in the address. If there is none, it picks one and writes that there, so a reload keeps it. */
export default function PuzzleScreen(): VNode | null {
  const isReady = useProgress();
  const { screen, query } = route.value;
  const theme = THEMES.find((each) => each === query.get("theme"));
  const puzzle = PUZZLES.find(({ position }) => position === query.get("at"));
  const next = (): Record<string, string> => {
    const { rating, results } = progress.peek();
    const others = puzzlesOn(theme).filter((other) => other !== puzzle);
    return { ...(theme && { theme }), at: nextPuzzle(others, rating, results).position };
  };
  useEffect(() => {
    if (!isReady || puzzle || screen !== "puzzle") return;
    const daily = query.get("at") === "today" && { at: dailyPuzzle(new Date()).position };
    if (query.has("at") && !daily) mention(t("puzzle.missing"));
    location.replace(linkTo("puzzle", daily || next()));
  }, [isReady, query]);
  if (!isReady || !puzzle) return null;
  return <Solving key={puzzle.position} puzzle={puzzle} theme={theme} onNext={() => go("puzzle", next())} />;
}
