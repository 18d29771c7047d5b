import { expect, test } from "vitest";
import { attempted, isSolved, NEWCOMER, rated } from "@/model/puzzleProgress";
import { settings } from "@/model/settings";
import { dailyPuzzle, nextPuzzle, puzzlesOn, runOfPuzzles, THEMES } from "./collection";

const PUZZLES = puzzlesOn();

test("the page knows every theme in the file", () => {
  expect(new Set(PUZZLES.flatMap(({ themes }) => themes))).toEqual(new Set(THEMES));
});

test("a player gets the puzzles of their own game, with any house rules, or else the usual ones", () => {
  const offered = (rules) => {
    settings.value = { ...settings.value, choices: { ...settings.value.choices, rules } };
    return [...new Set([dailyPuzzle(new Date()), ...runOfPuzzles()].map((puzzle) => puzzle.rules))].join();
  };
  expect(["morabaraba,flying=4", "nine", "nerenchi"].map(offered)).toEqual(["morabaraba", "nine", "twelve"]);
});

test("a puzzle that is finished after a wrong try is solved, and rated once as a miss", () => {
  const [puzzle] = PUZZLES;
  const missed = attempted(NEWCOMER, puzzle, false, false);
  const finished = attempted(missed, puzzle, false, true);
  expect([isSolved(missed, puzzle), isSolved(finished, puzzle)]).toEqual([false, true]);
  expect(finished.rating).toBe(missed.rating);
  expect(missed.rating).toBeLessThan(NEWCOMER.rating);
});

test("the daily puzzle lasts from midnight to midnight, and half a year has no two alike", () => {
  expect(dailyPuzzle(new Date(2027, 2, 28, 0, 0))).toBe(dailyPuzzle(new Date(2027, 2, 28, 23, 59)));
  const days = Array.from({ length: 183 }, (_, day) => dailyPuzzle(new Date(2027, 0, 1 + day)));
  expect(new Set(days).size).toBe(days.length);
});

test.each([750, 1300, 1800])(
  "a player who solves up to %i is rated near that, and meets no puzzle twice",
  (skill) => {
    let progress = NEWCOMER;
    for (let met = 0; met < 60; met++) {
      const puzzle = nextPuzzle(PUZZLES, progress.rating, progress.results);
      progress = rated(progress, puzzle, puzzle.rating <= skill);
    }
    expect(Object.keys(progress.results)).toHaveLength(60);
    expect(Math.abs(progress.rating - skill)).toBeLessThan(250);
  },
);

test("a newcomer's first puzzles have few pieces", () => {
  let progress = NEWCOMER;
  for (let met = 0; met < 5; met++) {
    const puzzle = nextPuzzle(PUZZLES, progress.rating, progress.results);
    expect(puzzle.pieces).toBeLessThanOrEqual(10);
    progress = rated(progress, puzzle, met % 2 === 0);
  }
});

test("a timed run begins small and easy, and ends hard", () => {
  const run = runOfPuzzles();
  expect(new Set(run).size).toBeGreaterThan(40);
  expect([run[0].pieces <= 12, run[0].rating < 800, run.at(-1).rating > 1400]).toEqual([true, true, true]);
});

test("only the first meeting is rated, and missed puzzles come back once all are met", () => {
  const [first, second] = PUZZLES;
  const progress = rated(rated(NEWCOMER, first, true), second, false);
  expect(rated(progress, second, true)).toBe(progress);
  expect(nextPuzzle([first, second], 800, progress.results)).toBe(second);
  expect(nextPuzzle([first], 800, progress.results)).toBe(first);
});
