/** The coach's reasons in words. Any screen may use these: they bring their own messages. */

import messages from "#messages/reasons.ftl?raw";
import type { Fault, Judgement, Merit, Mistake } from "../api";
import { addMessages, type Words } from "../i18n";

addMessages(messages);

function argsOf(reason: Fault | Merit): Record<string, string | number> {
  if (!("points" in reason)) return reason;
  const { points, ...rest } = reason;
  return { ...rest, first: points[0], second: points[1] };
}

/** A sentence on why a move is bad. */
export function describeFault(fault: Fault, words: Words): string {
  return words(`fault-${fault.fault}`, argsOf(fault));
}

/** The play that answers a bad move. */
export function describeAnswer(moves: string[], words: Words): string {
  return words("answer", { moves: moves.join(", "), count: moves.length });
}

/** A sentence on why `move` is good. */
export function describeMerit(merit: Merit, move: string, words: Words): string {
  return words(`merit-${merit.merit}`, { ...argsOf(merit), move });
}

/** Whether the values before and after a move are both proved. */
export function isProved({ played, best }: Judgement): boolean {
  return "proved" in played.prospect && "proved" in best.prospect;
}

/** The mark that a mistake earns: `??` if it loses, and `?` if it only gives up a win. */
export function markOf({ change }: Mistake): number {
  return change === "win-to-draw" ? 2 : 4;
}

/** What was wrong with a move, and what was better. */
export function explainMistake({ fault, punishment, better, merit }: Mistake, words: Words): string {
  const move = better[0] ?? "";
  const sentences = [
    fault && describeFault(fault, words),
    fault && punishment.length > 1 && describeAnswer(punishment, words),
    words("better-was", { move }),
    merit && describeMerit(merit, words("that-move"), words),
  ];
  return sentences.filter(Boolean).join(" ");
}
