import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { call, type Sentence, type View } from "@/core/api";
import { say, t, wordsOf } from "@/core/i18n";
import { go, linkTo, route } from "@/core/router";
import { loadLessonProgress, saveSteps } from "@/model/lessonProgress";
import { other } from "@/model/side";
import type { StatusText } from "@/ui/Status";
import { useAsync } from "@/ui/useAsync";
import { useSession } from "@/ui/useSession";
import { Hint } from "@/widgets/board/marks";
import { Exercise } from "@/widgets/exercise/Exercise";
import { ExerciseStage, RetryButton } from "@/widgets/exercise/ExerciseStage";
import { gameOf, idOf, type Line, type LineTurn, linesUnder, queryOf } from "./lines";
import OpeningsScreen from "./OpeningsScreen";

interface Lead {
  /** Whether the move is drawn on the board. */
  isShown: boolean;
  /** What it achieves. */
  point?: Sentence;
}

function describe(line: Line, exercise: Exercise, view: View, { isShown, point }: Lead): StatusText {
  const [words, attempt, answered] = [
    wordsOf(view.rules),
    exercise.wrongAttempt.value,
    exercise.answered.value,
  ];
  const [{ trap, turns }, you] = [line, view.turns[line.given.length]?.side ?? view.turn];
  if (exercise.isDone) {
    const avoided =
      trap && `${say(words, trap.reason)} ${words("trap.avoided", { better: trap.better, had: trap.had })}`;
    const note = avoided ?? words("line-done.about", { outcome: line.outcome });
    const outcome = view.ending ? "over" : line.outcome;
    return { line: words("line-done", { outcome }), note: view.ending ? avoided : note, tone: "ending" };
  }
  const { right, holds, resistance: [winning = 0, all = 0] = [] } = turns[answered] as LineTurn;
  if (attempt?.isAsGood)
    return { line: words("line-also", { move: attempt.move.text }), note: words("line-also.about") };
  if (attempt) {
    const note = holds === "loss" ? words("line-meek.about") : say(words, attempt.refuted?.fault);
    const wrong = words(holds === "loss" ? "line-meek" : "retry-wrong", {
      move: attempt.move.text,
      goal: holds,
    });
    return { line: wrong, note: note || words("retry-another"), tone: "refusal" };
  }
  const [name, last] = [words(other(you)), view.last?.parts.text ?? ""];
  const isChance = holds !== "loss" && turns[answered - 1]?.holds === "loss";
  const sprung = answered === 0 && trap && words("trap.sprung", { name, move: last });
  const news = sprung || (isChance ? words("line-chance", { name, move: last, outcome: holds }) : "");
  if (view.action === "capture") return { line: words("do-capture", { who: "you" }) };
  if (!isShown)
    return {
      line: words("line-ask", { holds }),
      note: news || words("line-ask.after", { name, move: last }),
    };
  const why = holds === "loss" ? words("try.proved", { winning, all }) : say(words, point);
  return {
    line: words("line-play", { move: right }),
    note: `${news} ${why || words("line-play.keeps", { holds })}`.trim(),
  };
}

/** One line. It is first played with each move shown, and then from memory. A trap is asked at once. */
function Drill({ line, isNew }: { line: Line; isNew: boolean }): VNode | null {
  const [round, setRound] = useState(0);
  const isLed = isNew && round === 0 && !line.trap;
  const exercise = useSession(() => {
    const asked = line.turns.map(({ right, reply, also, holds }) => ({
      right: { [right]: reply },
      also,
      proved: holds !== "loss",
    }));
    return new Exercise(gameOf(line), asked);
  }, [round]);
  const { isDone, asked, solution } = exercise;
  const isKnown = !isLed && exercise.isClean.value;
  useEffect(() => {
    if (isDone) void saveSteps(idOf(line), isKnown ? 2 : 1);
  }, [isDone]);
  const explained = useAsync(
    async (signal) => ({
      asked,
      found: isDone ? null : await call("explain", { game: asked, line: solution }, signal),
    }),
    [asked],
  );
  const view = exercise.board.shown.value?.view;
  if (!view) return null;
  const isShown = isLed || exercise.hints.value > 0 || !!exercise.wrongAttempt.value?.isAsGood;
  const point = explained?.asked === asked ? explained.found?.sentence : undefined;
  const lines = linesUnder(line.rules);
  const next = lines[lines.findIndex((each) => idOf(each) === idOf(line)) + 1];
  const button = (label: string, onClick: () => void, isMain: boolean): VNode => (
    <button type="button" class={isMain ? "button primary" : "button"} onClick={onClick}>
      {label}
    </button>
  );
  const buttons = isDone ? (
    <>
      {button(t(isLed ? "line-again.memory" : "line-again"), () => setRound(round + 1), !isKnown)}
      {button(
        t(next ? "line-next" : "done"),
        () => (next ? go("opening", queryOf(next)) : go("openings")),
        isKnown,
      )}
    </>
  ) : (
    <>
      {!isShown && button(t("retry-show"), () => exercise.hint(), false)}
      {exercise.wrongAttempt.value?.stands && <RetryButton exercise={exercise} />}
    </>
  );
  const words = wordsOf(view.rules);
  const place = { number: Math.min(exercise.answered.value + 1, line.turns.length), all: line.turns.length };
  const explorer = linkTo("explorer", { rules: line.rules, moves: asked.moves.join(" ") });
  return (
    <ExerciseStage
      exercise={exercise}
      you={view.turns[line.given.length]?.side ?? view.turn}
      title={words(`lines-${line.kind}`, { first: words("white"), second: words("black") })}
      detail={<p class="note">{t("line-place", place)}</p>}
      back={{ href: linkTo("openings"), label: t("screen-openings") }}
      status={describe(line, exercise, view, { isShown, point })}
      marks={isShown && <Hint move={solution[0]} view={view} />}
      buttons={buttons}
    >
      <a href={explorer}>{t("explorer.here")}</a>
    </ExerciseStage>
  );
}

/** The line in the address. */
export default function LineScreen(): VNode | null {
  const { screen, query } = route.value;
  const isAsked = (line: Line): boolean =>
    Object.entries(queryOf(line)).every(([name, value]) => query.get(name) === value);
  const line = linesUnder(query.get("rules") ?? undefined).find(isAsked);
  const opened = useAsync(
    async () => line && { line, isNew: !(await loadLessonProgress()).steps[idOf(line)] },
    [line && idOf(line)],
  );
  if (!line) return screen === "opening" ? <OpeningsScreen /> : null;
  return opened ? <Drill key={idOf(opened.line)} {...opened} /> : null;
}
