/** A game on this device, as it is stored. */
import * as v from "valibot";
import type { GameSpec, LocalClock } from "@/core/api";
import type { Kind } from "@/core/storage/Collection";
import { bySide, count, fuller, gameEnd, id, moves, readerOf, side, timeControl } from "@/model/shapes";
import { atLevel, rival } from "./opponents";

const pending = v.nullable(v.string());
const outcome = v.nullable(gameEnd);

const FIELDS = {
  id,
  /** Rises with each save, which is how a tab notices another's. */
  revision: count,
  created: v.number(),
  updated: v.number(),
  /** Decides the computer's choices, so that thinking again gives the same move. */
  seed: count,
  rules: v.string(),
  /** A set-up position, if the game did not start from the empty board. */
  start: v.nullable(v.string()),
  moves,
  /** How many of the moves were given as a fair start. They cannot be undone. */
  given: count,
  /** A move that waits for its capture. */
  pending,
  outcome,
  /** What each undo took away, so that redo can put it back. */
  undone: v.array(v.object({ moves, pending, outcome })),
  /** Whether two people have changed colours, so that Black sits nearer. */
  swapped: v.boolean(),
  /** Whether a hint, an undo, the coach or the analysis board was used. */
  helped: v.boolean(),
};

const VERSION_2 = v.object({
  ...FIELDS,
  version: v.literal(2),
  /** `null` for two people at one screen. */
  computer: v.nullable(v.object({ opponent: rival, side })),
  clock: v.nullable(v.object({ control: timeControl, left: bySide(count), used: count })),
  /** Whether it was given a fair start because the player would else have begun lost. */
  evened: v.optional(v.boolean(), false),
  /** Whether a person has made a move in it. */
  begun: v.boolean(),
});
export type SavedGame = v.InferOutput<typeof VERSION_2>;

/** Its computer had a level, and its clock had both sides' time at the start of every ply. */
const VERSION_1 = v.object({
  ...FIELDS,
  version: v.optional(v.undefined()),
  computer: v.nullable(
    v.object({ level: v.pipe(v.unknown(), v.transform(atLevel), v.unknown(), rival), side }),
  ),
  clock: v.nullable(
    v.object({ control: timeControl, before: v.array(bySide(v.number())), used: v.number() }),
  ),
  begun: v.optional(v.boolean()),
});
type FirstGame = v.InferOutput<typeof VERSION_1>;

function clockOf({ clock, moves, outcome }: FirstGame): LocalClock | null {
  const before = clock?.before[moves.length] ?? clock?.before.at(-1);
  if (!clock || !before) return null;
  const left = { white: Math.round(before.white), black: Math.round(before.black) };
  if (outcome?.reason === "time") left[outcome.winner === "white" ? "black" : "white"] = 0;
  return { control: clock.control, left, used: Math.round(clock.used) };
}

function fromFirst(game: FirstGame): SavedGame {
  const { moves, given, pending, undone, computer, start } = game;
  const computerOpens = computer?.side === "white" && !start;
  const tookBack = undone.some((each) => each.moves.length > 0 || each.pending);
  const begun = game.begun ?? (moves.length > given + Number(computerOpens) || !!pending || tookBack);
  const opponent = computer && { opponent: computer.level, side: computer.side };
  return { ...game, version: 2, computer: opponent, evened: false, clock: clockOf(game), begun };
}

/** Whether the game as `later` has it holds all that was played in `earlier`. */
function continues(later: SavedGame, earlier: SavedGame): boolean {
  const endsAlike =
    later.moves.length === earlier.moves.length &&
    later.outcome?.reason === earlier.outcome?.reason &&
    later.outcome?.winner === earlier.outcome?.winner;
  return earlier.moves.every((move, ply) => later.moves[ply] === move) && (!earlier.outcome || endsAlike);
}

const [readSecond, readFirst] = [readerOf(VERSION_2), readerOf(v.pipe(VERSION_1, v.transform(fromFirst)))];

export const GAME: Kind<SavedGame> = {
  store: "games",
  key: "",
  read: (stored) => readSecond(stored) ?? readFirst(stored),
  merge: fuller(continues),
};

export function specOf({ rules, start, moves, pending }: SavedGame): GameSpec {
  return { rules, start, moves, pending };
}

/** A key that changes with the game on the board, and with each move or half of one. */
export function momentOf({ id, moves, pending }: SavedGame): string {
  return [id, moves.length, moves.slice(-4), pending].join();
}
