/** The puzzles in data/puzzles.tsv, and the choice among them. */
import text from "#data/puzzles.tsv?raw";

import type { GameSpec } from "@/core/api";
import { settings } from "@/model/settings";
import { dayOf } from "@/model/streak";
import type { Question } from "@/widgets/exercise/Exercise";

/** In the order in which they are best learnt. */
export const THEMES = [
  "flying",
  "moving",
  "placing",
  "right-capture",
  "double-threat",
  "running-mill",
  "only-defence",
  "blockade",
] as const;
export type Theme = (typeof THEMES)[number];

export interface Puzzle {
  /** The rules under which it is proved, and so played. */
  rules: string;
  /** No two puzzles share it, so it is also the puzzle's name. */
  position: string;
  /** The moves of both sides. */
  solution: string[];
  rating: number;
  themes: Theme[];
  /** How many stand on the board. */
  pieces: number;
}

/** The ratings between which the daily puzzle lies: worth a thought, and within anyone's reach. */
const DAILY = { least: 900, most: 1500 };
/** A prime larger than the collection, so that striding by it visits every puzzle before any comes again. */
const STRIDE = 7919;
/** The next puzzle is one of so many nearest to the player's rating. */
const NEAREST = 24;
/** A crowded board is hard to read, so to a newcomer each piece counts as this far from their rating. */
const CROWDING = { points: 60, fadesAfter: 30 };
/** In a timed run, each piece adds this to a puzzle's rating, and each puzzle comes from the next of so many bands. */
const RUN = { crowding: 30, bands: 50 };

function read(row: string): Puzzle {
  const [rules = "", position = "", solution = "", rating, themes = "", pieces] = row.split("\t");
  return {
    rules,
    position,
    solution: solution.split(" "),
    rating: Number(rating),
    themes: themes.split(" ") as Theme[],
    pieces: Number(pieces),
  };
}

let puzzles: Puzzle[] | undefined;

function allPuzzles(): Puzzle[] {
  puzzles ??= text.trim().split(/\r?\n/).slice(1).map(read);
  return puzzles;
}

/** The rules of the player's own game, less any house rules, if it has puzzles. Otherwise the usual ones. */
export function puzzleRules(): string {
  const own = settings.peek().choices.rules ?? "";
  return (allPuzzles().find(({ rules }) => own.startsWith(rules)) ?? (allPuzzles()[0] as Puzzle)).rules;
}

/** The puzzles on a theme, or all, of one game. */
export function puzzlesOn(theme?: Theme, game = puzzleRules()): Puzzle[] {
  return allPuzzles().filter(({ rules, themes }) => rules === game && (!theme || themes.includes(theme)));
}

export function puzzleAt(position: string | null): Puzzle | undefined {
  return allPuzzles().find((puzzle) => puzzle.position === position);
}

/** The puzzle of a local date, which is the same for everyone who plays the same game. */
export function dailyPuzzle(date: Date): Puzzle {
  const fit = puzzlesOn().filter(
    ({ rating, solution }) => solution.length > 1 && rating >= DAILY.least && rating <= DAILY.most,
  );
  return fit[(dayOf(date) * STRIDE) % fit.length] as Puzzle;
}

/** A puzzle near `rating`: a new one while there are any, then one that was missed, then any. */
export function nextPuzzle(among: Puzzle[], rating: number, results: Record<string, boolean>): Puzzle {
  const having = (result?: boolean): Puzzle[] => among.filter(({ position }) => results[position] === result);
  const open = [having(undefined), having(false)].find((puzzles) => puzzles.length > 0) ?? [...among];
  const newness = Math.max(0, 1 - Object.keys(results).length / CROWDING.fadesAfter);
  const distance = (puzzle: Puzzle): number =>
    Math.abs(puzzle.rating - rating) + newness * CROWDING.points * puzzle.pieces;
  open.sort((a, b) => distance(a) - distance(b));
  return open[Math.floor(Math.random() * Math.min(NEAREST, Math.ceil(open.length / 20)))] as Puzzle;
}

/** The puzzles of a timed run, each harder than the last. They have two moves at most. */
export function runOfPuzzles(): Puzzle[] {
  const hardness = ({ rating, pieces }: Puzzle): number => rating + RUN.crowding * pieces;
  const short = puzzlesOn().filter(({ solution }) => solution.length <= 3);
  short.sort((a, b) => hardness(a) - hardness(b));
  const pick = (_: unknown, band: number): Puzzle =>
    short[Math.floor((band + Math.random()) * Math.floor(short.length / RUN.bands))] as Puzzle;
  return Array.from({ length: RUN.bands }, pick);
}

export function gameOf({ rules, position }: Puzzle): GameSpec {
  return { rules, start: position, moves: [] };
}

/** The moves that are asked, each with its reply. If `proved`, a wrong attempt is played out. */
export function questionsOf({ solution }: Puzzle, proved: boolean): Question[] {
  return solution.flatMap((move, ply) =>
    ply % 2 ? [] : { right: { [move]: solution[ply + 1] ?? null }, proved },
  );
}
