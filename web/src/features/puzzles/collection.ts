/** The puzzles in data/puzzles.tsv, and the choice among them. */
import text from "#data/puzzles.tsv?raw";

export const THEMES = [
  "double-threat",
  "right-capture",
  "only-defence",
  "running-mill",
  "blockade",
  "flying",
  "placing",
  "moving",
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
}

/** The ratings between which the daily puzzle lies: worth a thought, and within anyone's reach. */
const DAILY = { least: 900, most: 1500 };
/** A prime larger than the collection, so that striding by it visits every puzzle before any comes again. */
const STRIDE = 7919;
const DAY_MS = 86_400_000;
/** The next puzzle is one of so many nearest to the player's rating. */
const NEAREST = 24;

function read(row: string): Puzzle {
  const [rules = "", position = "", solution = "", rating, themes = ""] = row.split("\t");
  return {
    rules,
    position,
    solution: solution.split(" "),
    rating: Number(rating),
    themes: themes.split(" ") as Theme[],
  };
}

let puzzles: Puzzle[] | undefined;

/** The puzzles on a theme, or all. */
export function puzzlesOn(theme?: Theme): Puzzle[] {
  puzzles ??= text.trim().split(/\r?\n/).slice(1).map(read);
  return puzzles.filter(({ themes }) => !theme || themes.includes(theme));
}

/** The puzzle of a local date, which is the same for everyone. */
export function dailyPuzzle(date: Date): Puzzle {
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
  const fit = puzzlesOn().filter(
    ({ rating, solution }) => solution.length > 1 && rating >= DAILY.least && rating <= DAILY.most,
  );
  return fit[(day * STRIDE) % fit.length] as Puzzle;
}

/** A puzzle near `rating`: a new one while there are any, then one that was missed, then any. */
export function nextPuzzle(among: Puzzle[], rating: number, results: Record<string, boolean>): Puzzle {
  const having = (result?: boolean): Puzzle[] => among.filter(({ position }) => results[position] === result);
  const open = [having(undefined), having(false)].find((puzzles) => puzzles.length > 0) ?? [...among];
  open.sort((a, b) => Math.abs(a.rating - rating) - Math.abs(b.rating - rating));
  return open[Math.floor(Math.random() * Math.min(NEAREST, open.length))] as Puzzle;
}
