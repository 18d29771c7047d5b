/** What is wrong with a record or a position, in words. */
import type { RecordFault, SetupError } from "../api";
import { describeRefusal } from "../board/wording";
import type { Words } from "../i18n";

export function describeImpossible(error: SetupError, words: Words): string {
  const side = "side" in error ? error.side : "turn" in error ? error.turn : "white";
  return words(`impossible-${error.why}`, { ...error, side: words(side) });
}

export function describeProblem({ line, problem }: RecordFault, words: Words): string {
  if (problem.problem === "no-game") return words("problem-no-game");
  let text: string;
  if (problem.problem === "illegal") {
    const { number, played, side, illegal } = problem;
    text = words("problem-illegal", {
      number,
      played,
      side: words(side),
      why: describeRefusal(illegal, words),
    });
  } else if (problem.problem === "misnumbered") {
    text = words("problem-misnumbered", { ...problem, side: words(problem.side) });
  } else if (problem.problem === "impossible") {
    text = describeImpossible(problem.impossible, words);
  } else {
    text = words(`problem-${problem.problem}`, problem);
  }
  return words("problem-on-line", { line, text });
}
