import type { Sentence, View } from "@/core/api";
import { say, type Words, wordsOf } from "@/core/i18n";
import type { StatusText } from "@/ui/Status";
import { describeMove, describeNotices } from "@/widgets/board/wording";
import type { Exercise, WrongAttempt } from "@/widgets/exercise/Exercise";
import type { Puzzle } from "./collection";

/** Why an attempt fails, without giving the solution away. */
function describeWrong({ refuted }: WrongAttempt, words: Words): string | undefined {
  if (!refuted) return undefined;
  const { refutation, fault, answer } = refuted;
  const namesSolution = refutation.fault?.fault === "wrong-capture";
  return namesSolution ? `${words("puzzle-wrong-capture")} ${say(words, answer)}` : say(words, fault, answer);
}

function describeSolved(
  { solution }: Puzzle,
  { ending }: View,
  goal: string,
  why: Sentence | undefined,
  words: Words,
): string {
  const reason = ending?.reason === "blocked" || ending?.reason === "two-pieces" ? ending.reason : undefined;
  const outcome = reason ? words(`puzzle-ended-${reason}`) : words("puzzle-outcome", { goal });
  return solution.length > 1 && why ? `${say(words, why)} ${outcome}` : outcome;
}

/** What the status line says of a puzzle. `idea` is the first step of its hint, and `why` the point of its solution. */
export function describePuzzle(
  puzzle: Puzzle,
  exercise: Exercise,
  view: View,
  { idea, why }: { idea?: string; why?: Sentence },
): StatusText {
  const words = wordsOf(view.rules);
  const goal = puzzle.themes.includes("only-defence") ? "draw" : "win";
  const [attempt, answered] = [exercise.wrongAttempt.value, exercise.answered.value];
  if (exercise.isDone) {
    const line = words(exercise.isClean.value ? "puzzle.solved" : "puzzle.finished");
    return { line, note: describeSolved(puzzle, view, goal, why, words), tone: "ending" };
  }
  if (attempt) {
    const line = words("retry-wrong", { move: attempt.move.text, goal });
    return { line, note: describeWrong(attempt, words), tone: "refusal" };
  }
  if (view.action === "capture")
    return { line: words("do-capture", { who: "you" }), note: idea ?? words("puzzle-choose") };
  const left = exercise.questions.length - answered;
  if (answered > 0) {
    const line = words("retry-right", { move: puzzle.solution[2 * answered - 2] ?? "", goal });
    const reply = view.last && describeMove(view.last, words, { you: view.turn });
    return { line, note: idea ?? `${reply} ${words("puzzle-ask.next", { left })}` };
  }
  // The board does not show these, and the solution may rest on them.
  const notices = view.notices.filter(({ about }) => about === "banned" || about === "ten-moves");
  const task = [
    words("puzzle-ask.first", { left }),
    view.action === "fly" && words("puzzle-ask.fly"),
    describeNotices({ ...view, notices }, {}),
  ];
  const line = words("puzzle-ask", { goal, side: view.turns[0]?.side ?? view.turn });
  return { line, note: idea ?? task.filter(Boolean).join(" ") };
}
