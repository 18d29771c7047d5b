import type { Merit, View } from "../api";
import type { Exercise, Slip } from "../exercise/Exercise";
import { type Words, wordsOf } from "../i18n";
import { describeAnswer, describeFault, describeMerit } from "../study/reasons";
import type { StatusText } from "../ui/Status";
import type { Puzzle } from "./collection";

export function goalOf({ themes }: Puzzle): "win" | "draw" {
  return themes.includes("only-defence") ? "draw" : "win";
}

/** Why a try fails, without giving the solution away. */
function describeSlip({ refutation }: Slip, words: Words): string | undefined {
  if (!refutation) return undefined;
  const { fault, moves } = refutation;
  const why = fault?.fault === "wrong-capture" ? words("slip-capture") : fault && describeFault(fault, words);
  return [why, moves.length > 0 && describeAnswer(moves, words)].filter(Boolean).join(" ");
}

/** What the status line says of a puzzle. `idea` is the first step of its hint, once that is asked for. */
export function describePuzzle(
  puzzle: Puzzle,
  exercise: Exercise,
  view: View,
  { idea, merit }: { idea?: string; merit?: Merit | null },
): StatusText {
  const words = wordsOf(view.rules.preset);
  const { solution } = puzzle;
  const [goal, slip, answered] = [goalOf(puzzle), exercise.slip.value, exercise.answered.value];
  if (exercise.isDone) {
    const why = solution.length > 1 && merit && describeMerit(merit, solution[0] ?? "", words);
    const ending = view.ending && words(`puzzle-ended-${view.ending.reason}`);
    return {
      line: words(exercise.isClean.value ? "puzzle.solved" : "puzzle.finished"),
      note: [why, ending || words("puzzle-outcome", { goal })].filter(Boolean).join(" "),
      tone: "ending",
    };
  }
  if (slip) {
    return {
      line: words("retry-wrong", { move: slip.move, goal }),
      note: describeSlip(slip, words),
      tone: "refusal",
    };
  }
  if (view.action === "capture") {
    return { line: words("do-capture", { who: "you" }), note: idea ?? words("puzzle-choose") };
  }
  const line =
    answered === 0
      ? words("puzzle-ask", { goal, side: words(view.movers[0] ?? view.turn) })
      : words("retry-right", { move: solution[2 * answered - 2] ?? "", goal });
  const left = exercise.turns.length - answered;
  return {
    line,
    note:
      idea ?? words(answered === 0 ? "puzzle-ask.first" : "puzzle-ask.next", { left, action: view.action }),
  };
}
