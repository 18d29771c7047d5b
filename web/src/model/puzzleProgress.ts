/** A player's puzzles and rating. */
import * as v from "valibot";
import { Collection, type Kind } from "@/core/storage/Collection";
import { noteProgress } from "@/core/storage/persistence";
import { count, readerOf } from "./shapes";

const SCHEMA = v.object({
  version: v.literal(1),
  rating: v.number(),
  /** For the position of each puzzle met, whether it was solved at the first try and with no hint. */
  results: v.record(v.string(), v.boolean()),
  /** The puzzles that were missed at first, and solved later. */
  finished: v.optional(v.array(v.string()), []),
  /** The most puzzles solved in one timed run. */
  bestRun: v.optional(count, 0),
  /** The rules that the player has chosen for puzzles, if any. */
  rules: v.optional(v.nullable(v.string()), null),
});
export type PuzzleProgress = v.InferOutput<typeof SCHEMA>;

export const NEWCOMER: PuzzleProgress = {
  version: 1,
  rating: 800,
  results: {},
  finished: [],
  bestRun: 0,
  rules: null,
};

/** The most that one puzzle moves a rating: much at first, so that it soon finds its level. */
const SWING = { first: 160, settled: 32, halvedAfter: 6 };

interface Rated {
  position: string;
  rating: number;
}

/** Every result, and the rating that rests on more of them. */
function allResults(brought: PuzzleProgress, here: PuzzleProgress): PuzzleProgress {
  const hasMore = Object.keys(brought.results).length > Object.keys(here.results).length;
  const [less, more] = hasMore ? [here, brought] : [brought, here];
  const solvedThere = Object.keys(less.results).filter(
    (at) => less.results[at] && more.results[at] === false,
  );
  const finished = [...new Set([...more.finished, ...less.finished, ...solvedThere])];
  return {
    ...more,
    results: { ...less.results, ...more.results },
    finished,
    bestRun: Math.max(less.bestRun, more.bestRun),
  };
}

export const PUZZLE_PROGRESS: Kind<PuzzleProgress> = {
  store: "things",
  key: "puzzles",
  read: readerOf(SCHEMA),
  merge: allResults,
};

export function isSolved({ results, finished }: PuzzleProgress, { position }: Rated): boolean {
  return results[position] === true || (results[position] === false && finished.includes(position));
}

/** Elo's update. Only the first meeting with a puzzle counts. */
export function rated(progress: PuzzleProgress, puzzle: Rated, solved: boolean): PuzzleProgress {
  const { rating, results } = progress;
  if (puzzle.position in results) return progress;
  const expected = 1 / (1 + 10 ** ((puzzle.rating - rating) / 400));
  const swing = Math.max(SWING.settled, SWING.first / (1 + Object.keys(results).length / SWING.halvedAfter));
  return {
    ...progress,
    rating: Math.round(rating + swing * (Number(solved) - expected)),
    results: { ...results, [puzzle.position]: solved },
  };
}

/** The progress after an attempt at a puzzle. `isClean` says that there has been no wrong move and no hint. */
export function attempted(
  before: PuzzleProgress,
  puzzle: Rated,
  isClean: boolean,
  isDone: boolean,
): PuzzleProgress {
  const progress = rated(before, puzzle, isClean);
  if (!isDone || isSolved(progress, puzzle)) return progress;
  return { ...progress, finished: [...progress.finished, puzzle.position] };
}

const progress = new Collection(PUZZLE_PROGRESS);

export async function loadPuzzleProgress(): Promise<PuzzleProgress> {
  return (await progress.get()) ?? NEWCOMER;
}

export function saveRun(solved: number): Promise<PuzzleProgress> {
  noteProgress();
  return progress.update("", (stored = NEWCOMER) => ({
    ...stored,
    bestRun: Math.max(stored.bestRun, solved),
  }));
}

export function saveAttempt(puzzle: Rated, isClean: boolean, isDone: boolean): Promise<PuzzleProgress> {
  noteProgress();
  return progress.update("", (stored = NEWCOMER) => attempted(stored, puzzle, isClean, isDone));
}
