import { expect, test } from "vitest";
import { call } from "@/core/api";
import { atLevel, OPPONENTS } from "./game/opponents";
import { LADDER_PROGRESS } from "./ladderProgress";
import { readSettings } from "./settings";
import { ACTIVITY, dayOf, streakOf } from "./streak";

test("the stored names of opponents and levels are the core's", async () => {
  const { rungs } = await call("ladder", []);
  expect(rungs.map(({ opponent }) => opponent)).toEqual(OPPONENTS);
  const levels = rungs.filter(({ level }) => level);
  expect(levels.map(({ level }) => atLevel(level))).toEqual(levels.map(({ opponent }) => opponent));
  expect([levels.length, atLevel(9), atLevel("perfect")]).toEqual([8, undefined, "perfect"]);
});

test("the first version's choices keep their level and their fair start", () => {
  const old = { vs: "computer", level: 5, side: "black", rules: "nine", time: null, fairStart: true };
  const { level: _, ...kept } = old;
  expect(readSettings({ choices: old }).choices).toEqual({ ...kept, opponent: "fox", fairStart: "always" });
  expect(readSettings({ choices: { ...old, fairStart: false } }).choices.fairStart).toBe("needed");
});

test("a streak runs over a change of the clocks, waits for today, and ends with a missed day", () => {
  const days = new Set([27, 28, 29].map((date) => dayOf(new Date(2027, 2, date, 23, 30))));
  expect([29, 30, 31].map((date) => streakOf(days, dayOf(new Date(2027, 2, date, 0, 10))))).toEqual([
    3, 3, 0,
  ]);
});

test("two devices' days and results are joined, and joining again changes nothing", () => {
  expect(ACTIVITY.merge({ version: 1, days: [2, 3] }, { version: 1, days: [1, 2] }).days).toEqual([1, 2, 3]);
  const result = (outcome) => ({ when: 1, opponent: "fox", side: "white", outcome, helped: true });
  const here = { version: 1, results: { "a+": result("loss"), "b+": result("win") } };
  const there = { version: 1, results: { "a+": result("win"), "b+": result("draw"), "c+": result("loss") } };
  const joined = LADDER_PROGRESS.merge(there, here);
  expect(Object.values(joined.results).map(({ outcome }) => outcome)).toEqual(["win", "win", "loss"]);
  expect(LADDER_PROGRESS.merge(there, joined)).toBe(joined);
});
