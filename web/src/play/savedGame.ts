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
  /** What the side to move had used of its turn, in milliseconds. */
  used?: number;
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
  /** Whether a hint, an undo, the coach or the analysis board was used. */
  helped: boolean;
  /** Whether a person has made a move in it. */
  begun?: boolean;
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
    begun: false,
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

/** Whether no person has moved in it, so that it is not worth keeping. */
export function isUntouched({ begun, moves, given, pending, undone, computer, start }: SavedGame): boolean {
  if (begun !== undefined) return !begun;
  const computerOpens = computer?.side === "white" && !start;
  const tookBack = undone.some((each) => each.moves.length > 0 || each.pending);
  return moves.length <= given + Number(computerOpens) && !pending && !tookBack;
}

/** Whether the game as `later` has it holds all that was played in `earlier`. */
export function continues(later: SavedGame, earlier: SavedGame): boolean {
  const endsAlike =
    later.moves.length === earlier.moves.length &&
    later.outcome?.reason === earlier.outcome?.reason &&
    later.outcome?.winner === earlier.outcome?.winner;
  return earlier.moves.every((move, ply) => later.moves[ply] === move) && (!earlier.outcome || endsAlike);
}

/**
 * The game with its last action taken back: a resignation or the like, half a move, or the player's last move
 * with the computer's replies. `null` if there is none.
 */
export function undo(game: SavedGame, movers: Side[]): SavedGame | null {
  const { moves, pending, outcome, clock } = game;
  const declared = outcome && ["resignation", "agreement", "time"].includes(outcome.reason);
  const kept =
    declared || pending ? moves.length : movers.findLastIndex((side) => side !== game.computer?.side);
  if (kept < game.given) return null;
  return {
    ...game,
    moves: moves.slice(0, kept),
    pending: declared ? pending : null,
    outcome: null,
    undone: [...game.undone, { moves: moves.slice(kept), pending, outcome, used: clock?.used }],
    // A turn that goes on keeps its time, unless that has run out.
    clock: clock && (kept === moves.length && outcome?.reason !== "time" ? clock : { ...clock, used: 0 }),
    helped: true,
  };
}

export function redo(game: SavedGame): SavedGame | null {
  const undone = game.undone.at(-1);
  if (!undone) return null;
  const { moves, pending, outcome, used = 0 } = undone;
  const { clock } = game;
  return {
    ...game,
    moves: [...game.moves, ...moves],
    pending,
    outcome,
    undone: game.undone.slice(0, -1),
    clock: clock && { ...clock, used: Math.max(used, moves.length === 0 ? clock.used : 0) },
  };
}
