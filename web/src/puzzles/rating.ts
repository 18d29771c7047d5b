import type { Puzzle } from "./collection";

/** What is stored of a player's puzzles. */
export interface PuzzleProgress {
  version: 1;
  rating: number;
  /** For the position of each puzzle met, whether it was solved at the first try and with no hint. */
  results: Record<string, boolean>;
  /** The puzzles that were missed at first, and solved later. */
  finished?: string[];
}

export const NEWCOMER: PuzzleProgress = { version: 1, rating: 800, results: {} };

export function isSolved({ results, finished }: PuzzleProgress, { position }: Puzzle): boolean {
  return results[position] === true || (results[position] === false && !!finished?.includes(position));
}

/** The progress after a try at a puzzle. `isClean` says that there has been no wrong move and no hint. */
export function tried(
  before: PuzzleProgress,
  puzzle: Puzzle,
  isClean: boolean,
  isDone: boolean,
): PuzzleProgress {
  const progress = rated(before, puzzle, isClean);
  if (!isDone || isSolved(progress, puzzle)) return progress;
  return { ...progress, finished: [...(progress.finished ?? []), puzzle.position] };
}

/** The most that one puzzle moves a rating: much at first, so that it soon finds its level. */
const SWING = { first: 160, settled: 32, halvedAfter: 6 };

/** Elo's update. Only the first meeting with a puzzle counts. */
export function rated(progress: PuzzleProgress, puzzle: Puzzle, solved: boolean): PuzzleProgress {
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
