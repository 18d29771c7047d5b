/** Reading the core's values for display. */
import type { Evaluation, Side } from "@/core/api";
import type { Words } from "@/core/i18n";
import { other } from "@/model/side";

type Outcome = "win" | "draw" | "loss";

/** The chance of each result, from 0 to 1. */
export function chancesOf(evaluation: Evaluation): Record<Side | "draw", number> {
  if ("proved" in evaluation) return { white: 0, draw: 0, black: 0, [evaluation.proved.winner ?? "draw"]: 1 };
  const { white, black } = evaluation.estimated;
  return { white: white / 1000, draw: (1000 - white - black) / 1000, black: black / 1000 };
}

/** The points that a side can expect, with a draw as half. */
export function expected(evaluation: Evaluation, side: Side): number {
  const chances = chancesOf(evaluation);
  return chances[side] + chances.draw / 2;
}

/** The proved or likeliest result for a side. */
export function outcomeFor(evaluation: Evaluation, side: Side): Outcome {
  const chances = chancesOf(evaluation);
  const [win, loss] = [chances[side], chances[other(side)]];
  if (win > Math.max(chances.draw, loss)) return "win";
  return loss > chances.draw ? "loss" : "draw";
}

/** A whole percentage. No estimate is shown as certain. */
export function percent(share: number): number {
  return Math.min(99, Math.round(100 * share));
}

/** The winner's moves to the end, or 0 if that is not known. */
export function movesLeft(evaluation: Evaluation): number {
  return "proved" in evaluation ? Math.ceil((evaluation.proved.plies ?? 0) / 2) : 0;
}

/** A move's evaluation for the side that makes it: in full, as a label, or as the few letters that fit on the board. */
export function describeEvaluation(
  evaluation: Evaluation,
  side: Side,
  words: Words,
  form: "full" | "label" | "short",
): string {
  const args = { moves: movesLeft(evaluation), score: Math.max(1, percent(expected(evaluation, side))) };
  return words(`value-${"proved" in evaluation ? outcomeFor(evaluation, side) : "estimated"}.${form}`, args);
}
