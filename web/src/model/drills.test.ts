import { expect, test } from "vitest";
import { attempted, DRILLS, dueAmong, isLearnt } from "./drills";
import { dayOf } from "./streak";

const drill = (position, more = {}) => ({
  ...{ rules: "twelve", position, played: "d3", better: ["b4"], why: "missed-block", strength: 900 },
  ...{ run: 0, due: 0, tried: 0, ...more },
});
const on = (day) => new Date(2027, 0, day, 12);

test("a mistake that is put right comes back after ever longer gaps, and is then learnt", () => {
  const asked = [];
  let now = drill("a");
  for (let day = 1; day < 90; day++) {
    if (dueAmong([now], dayOf(on(day))).length > 0) asked.push(day);
    now = attempted(now, true, on(day));
  }
  expect(asked).toEqual([1, 2, 5, 12, 33]);
  expect(isLearnt(now)).toBe(true);
});

test("a miss brings it back the next day, however well it was known", () => {
  const missed = attempted(drill("a", { run: 3, due: dayOf(on(20)) }), false, on(5));
  expect([missed.run, missed.due]).toEqual([0, dayOf(on(6))]);
});

test("the latest game's mistakes come first, and then the longest overdue", () => {
  const drills = [drill("old"), drill("late", { tried: 1, due: 3 }), drill("due", { tried: 1, due: 9 })];
  const all = [...drills, drill("new"), drill("later", { tried: 1, due: 11 })];
  expect(dueAmong(all, 10).map(({ position }) => position)).toEqual(["new", "old", "late", "due"]);
});

test("two devices keep every drill, each as it was last tried", () => {
  const one = { version: 1, studied: ["g 9"], drills: [drill("a", { tried: 5, run: 2 }), drill("b")] };
  const two = { version: 1, studied: ["h 7"], drills: [drill("a", { tried: 3, run: 1 }), drill("c")] };
  for (const merged of [DRILLS.merge(one, two), DRILLS.merge(two, one)]) {
    expect(merged.drills.map(({ position, run }) => position + run).sort()).toEqual(["a2", "b0", "c0"]);
    expect(merged.studied).toHaveLength(2);
    expect(DRILLS.merge(one, merged)).toBe(merged);
  }
});
