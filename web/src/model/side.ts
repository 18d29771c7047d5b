import type { Outcome, Side } from "@/core/api";

export const SIDES: readonly Side[] = ["white", "black"];

/** What an ending comes to for one side. */
export function outcomeFor({ winner }: { winner: Side | null }, side: Side): Outcome {
  return !winner ? "draw" : winner === side ? "win" : "loss";
}

export function other(side: Side): Side {
  return side === "white" ? "black" : "white";
}
