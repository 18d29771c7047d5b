import type { Puzzle, PuzzleRules } from "./collection";

/** What is stored of a player's puzzles. */
export interface PuzzleProgress {
  version: 1;
  rating: number;
  /** For the position of each puzzle met, whether it was solved at the first try and with no hint. */
  results: Record<string, boolean>;
  /** The rules that the player chose for puzzles, if any. */
  rules: PuzzleRules | null;
}

export const NEWCOMER: PuzzleProgress = { version: 1, rating: 800, results: {}, rules: null };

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
