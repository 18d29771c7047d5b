/** The names under which the computer's opponents are stored. The core says how they rank and play. */
import * as v from "valibot";
import type { Opponent } from "@/core/api";

export const OPPONENTS = [
  ...["chick", "frog", "parrot", "mouse", "hare", "tortoise", "goat", "crab", "meerkat", "zebra"],
  ...["warthog", "hedgehog", "fox", "rhino", "python", "leopard", "owl", "elephant", "lion"],
] as Opponent[];

/** An opponent on the ladder, or the one that plays from solved tables. */
export type Rival = Opponent | "perfect";
export const RIVALS: Rival[] = [...OPPONENTS, "perfect"];
export const rival = v.picklist(RIVALS);

const LEVELS: Opponent[] = ["mouse", "tortoise", "crab", "warthog", "fox", "python", "owl", "lion"];

/** Who plays at a level, as addresses and the first version of storage name it. */
export function atLevel(level: unknown): Rival | undefined {
  return level === "perfect" ? level : LEVELS.find((_, index) => String(index + 1) === String(level));
}
