import type { RecordFault } from "@/core/api";
import type { Words } from "@/core/i18n";
import { describeComplaint, describeImpossible } from "@/widgets/board/wording";

function describe({ problem }: RecordFault, words: Words): string {
  if (problem.problem === "impossible") return describeImpossible(problem.impossible, words);
  if (problem.problem !== "illegal") return words(`problem-${problem.problem}`, problem);
  const { number, played, side, illegal } = problem;
  return `${words("problem-illegal", { number, played, side })} ${describeComplaint(illegal, words)}`;
}

/** What is wrong with a record, in words. */
export function describeProblem(fault: RecordFault, words: Words): string {
  const text = describe(fault, words);
  return fault.problem.problem === "no-game" ? text : words("problem-on-line", { line: fault.line, text });
}
