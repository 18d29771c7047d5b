/** What New game asks. */
import * as v from "valibot";
import type { Side } from "@/core/api";
import { randomSeed } from "@/core/platform/random";
import { timeControl } from "@/model/shapes";
import { atLevel, rival } from "./opponents";

/** `needed` gives one to a player who would else begin lost, against an opponent who can profit from that. */
export const FAIR_STARTS = ["needed", "always", "never"] as const;

const CHOICES = v.object({
  vs: v.picklist(["computer", "friend", "online"]),
  opponent: rival,
  side: v.picklist(["white", "black", "random"]),
  /** Without any, the usual ones. */
  rules: v.optional(v.string()),
  time: v.nullable(timeControl),
  fairStart: v.picklist(FAIR_STARTS),
  /** Online: whether to take any opponent, and not invite one. */
  pairing: v.optional(v.boolean()),
  /** Online: whether the game counts for ratings. */
  rated: v.optional(v.boolean()),
});
export type GameChoices = v.InferOutput<typeof CHOICES>;

/** The first version had a level, and a switch for the fair start. */
const FIRST_VERSION = v.pipe(
  v.looseObject({ level: v.unknown(), fairStart: v.boolean() }),
  v.transform((old): unknown => ({
    ...old,
    opponent: atLevel(old.level),
    fairStart: old.fairStart ? "always" : "needed",
  })),
  CHOICES,
);

export const gameChoices = v.union([CHOICES, FIRST_VERSION]);

export const FIRST_GAME: GameChoices = {
  vs: "computer",
  opponent: "chick",
  side: "white",
  time: null,
  fairStart: "needed",
};

/** The player's side, drawn by lot if either will do. */
export function sideOf({ side }: GameChoices): Side {
  return side === "random" ? (randomSeed() % 2 === 0 ? "white" : "black") : side;
}
