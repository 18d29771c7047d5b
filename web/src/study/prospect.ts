/** Reading the core's values for display. */
import type { Prospect, Side } from "../api";
import { other } from "../board/geometry";
import type { Words } from "../i18n";

export type Outcome = "win" | "draw" | "loss";

/** The chance of each result, from 0 to 1. */
export function chancesOf(prospect: Prospect): Record<Side | "draw", number> {
  if ("proved" in prospect) return { white: 0, draw: 0, black: 0, [prospect.proved.winner ?? "draw"]: 1 };
  const { white, black } = prospect.estimated;
  return { white: white / 1000, draw: (1000 - white - black) / 1000, black: black / 1000 };
}

/** The points that a side can expect, with a draw as half. */
export function expected(prospect: Prospect, side: Side): number {
  const chances = chancesOf(prospect);
  return chances[side] + chances.draw / 2;
}

/** The proved or likeliest result for a side. */
export function outcomeFor(prospect: Prospect, side: Side): Outcome {
  const chances = chancesOf(prospect);
  const [win, loss] = [chances[side], chances[other(side)]];
  if (win > Math.max(chances.draw, loss)) return "win";
  return loss > chances.draw ? "loss" : "draw";
}

/** A whole percentage. No estimate is shown as certain. */
export function percent(share: number): number {
  return Math.min(99, Math.round(100 * share));
}

/** The winner's moves to the end, or 0 if that is not known. */
export function movesLeft(prospect: Prospect): number {
  return "proved" in prospect ? Math.ceil((prospect.proved.plies ?? 0) / 2) : 0;
}

/** A move's worth to the side that makes it: in full, as a label, or as the few letters that fit on the board. */
export function describeWorth(
  prospect: Prospect,
  side: Side,
  words: Words,
  form: "full" | "label" | "short",
): string {
  const args = { moves: movesLeft(prospect), score: Math.max(1, percent(expected(prospect, side))) };
  return words(`worth-${"proved" in prospect ? outcomeFor(prospect, side) : "estimated"}.${form}`, args);
}
