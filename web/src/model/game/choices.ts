/** What New game asks. */
import * as v from "valibot";
import type { Side } from "@/core/api";
import { randomSeed } from "@/core/platform/random";
import { timeControl } from "@/model/shapes";

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
export const level = v.picklist([...LEVELS, "perfect"]);
export type Level = v.InferOutput<typeof level>;

export const gameChoices = v.object({
  vs: v.picklist(["computer", "friend", "online"]),
  level,
  side: v.picklist(["white", "black", "random"]),
  /** Without any, the usual ones. */
  rules: v.optional(v.string()),
  time: v.nullable(timeControl),
  fairStart: v.boolean(),
  /** Online: whether to take any opponent, and not invite one. */
  pairing: v.optional(v.boolean()),
});
export type GameChoices = v.InferOutput<typeof gameChoices>;

export const FIRST_GAME: GameChoices = {
  vs: "computer",
  level: 1,
  side: "white",
  time: null,
  fairStart: false,
};

/** The player's side, drawn by lot if either will do. */
export function sideOf({ side }: GameChoices): Side {
  return side === "random" ? (randomSeed() % 2 === 0 ? "white" : "black") : side;
}
