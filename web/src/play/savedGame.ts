import type { GameSpec, Side, TimeControl } from "../api";
import type { Outcome } from "../board/wording";
import { type Clock, startClock } from "./clock";

export const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8] as const;
export type Level = (typeof LEVELS)[number] | "perfect";

/** What New game asks. */
export interface GameChoices {
  vs: "computer" | "friend" | "online";
  level: Level;
  side: Side | "random";
  rules: string;
  time: TimeControl | null;
  fairStart: boolean;
  /** Online: whether to take any opponent, and not invite one. */
  pairing?: boolean;
}

export const FIRST_GAME: GameChoices = {
  vs: "computer",
  level: 1,
  side: "white",
  rules: "twelve",
  time: null,
  fairStart: false,
};

/** What one undo took away, so that redo can put it back. */
interface Undone {
  moves: string[];
  pending: string | null;
  outcome: Outcome | null;
}

/** A game on this device, as it is stored. A change to this shape needs a migration in `store/db.ts`. */
export interface SavedGame {
  id: string;
  /** Rises with each save, which is how a tab notices another's. */
  revision: number;
  created: number;
  updated: number;
  /** Decides the computer's choices, so that thinking again gives the same move. */
  seed: number;
  rules: string;
  /** A set-up position, if the game did not start from the empty board. */
  start: string | null;
  moves: string[];
  /** How many of the moves were given as a fair start. They cannot be undone. */
  given: number;
  /** A move that waits for its capture. */
  pending: string | null;
  outcome: Outcome | null;
  undone: Undone[];
  /** `null` for two people at one screen. */
  computer: { level: Level; side: Side } | null;
  /** Whether two people have changed colours, so that Black sits nearer. */
  swapped: boolean;
  clock: Clock | null;
  /** Whether a hint, an undo or the coach was used. */
  helped: boolean;
}

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

export function newId(): string {
  return `${Date.now().toString(36)}-${randomSeed().toString(36)}`;
}

/** The player's side, drawn by lot if either will do. */
export function sideOf({ side }: GameChoices): Side {
  return side === "random" ? (randomSeed() % 2 === 0 ? "white" : "black") : side;
}

export function createGame(
  choices: GameChoices,
  opening: string[] = [],
  start: string | null = null,
): SavedGame {
  const playsWhite = sideOf(choices) === "white";
  return {
    id: newId(),
    revision: 0,
    created: Date.now(),
    updated: Date.now(),
    seed: randomSeed(),
    rules: choices.rules,
    start,
    moves: opening,
    given: opening.length,
    pending: null,
    outcome: null,
    undone: [],
    computer:
      choices.vs === "computer" ? { level: choices.level, side: playsWhite ? "black" : "white" } : null,
    swapped: choices.vs === "friend" && !playsWhite,
    clock: choices.time && startClock(choices.time, opening.length),
    helped: false,
  };
}

/** The choices for a rematch: the same game, with the colours swapped. */
export function rematchOf({ computer, swapped, rules, clock, given }: SavedGame): GameChoices {
  return {
    vs: computer ? "computer" : "friend",
    level: computer?.level ?? FIRST_GAME.level,
    side: computer?.side ?? (swapped ? "white" : "black"),
    rules,
    time: clock?.control ?? null,
    fairStart: given > 0,
  };
}

export function specOf({ rules, start, moves, pending }: SavedGame): GameSpec {
  return { rules, start, moves, pending };
}

/** A key that changes with the game on the board, and with each move or half of one. */
export function momentOf({ id, moves, pending }: SavedGame): string {
  return [id, moves, pending].join();
}

/** Whether nobody has done anything in it, so that it is not worth keeping. */
export function isUntouched({ moves, given, pending, outcome, undone }: SavedGame): boolean {
  return moves.length === given && !pending && !outcome && undone.length === 0;
}

/**
 * The game with its last action taken back: a resignation or the like, half a move, or the player's last move
 * with the computer's replies. `null` if there is none.
 */
export function undo(game: SavedGame, movers: Side[]): SavedGame | null {
  const { moves, pending, outcome } = game;
  const declared = outcome && ["resignation", "agreement", "time"].includes(outcome.reason);
  const kept =
    declared || pending ? moves.length : movers.findLastIndex((side) => side !== game.computer?.side);
  if (kept < game.given) return null;
  return {
    ...game,
    moves: moves.slice(0, kept),
    pending: declared ? pending : null,
    outcome: null,
    undone: [...game.undone, { moves: moves.slice(kept), pending, outcome }],
    clock: game.clock && (pending && !declared ? game.clock : { ...game.clock, used: 0 }),
    helped: true,
  };
}

export function redo(game: SavedGame): SavedGame | null {
  const undone = game.undone.at(-1);
  if (!undone) return null;
  return {
    ...game,
    ...undone,
    moves: [...game.moves, ...undone.moves],
    undone: game.undone.slice(0, -1),
    clock: game.clock && (undone.moves.length === 0 ? game.clock : { ...game.clock, used: 0 }),
  };
}
