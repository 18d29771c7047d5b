import { expect, test } from "vitest";
import released from "../../../e2e/support/backup-1.json";
import { GAME } from "./schema";

const FIRST = {
  ...released.games[0],
  start: null,
  given: 0,
  pending: null,
  undone: [],
  outcome: null,
  clock: null,
};
const control = { minutes: 1, increment: 2 };
const before = [
  { white: 60_000, black: 60_000 },
  { white: 51_999.6, black: 60_000 },
];

test("every game of the first version opens with its moves and its end", () => {
  for (const { clock, ...stored } of released.games) {
    expect(GAME.read({ ...stored, clock })).toMatchObject({ ...stored, version: 2 });
  }
});

test("a clock of the first version keeps each side's time", () => {
  const stored = { ...FIRST, moves: ["a7"], clock: { control, before, used: 1500.2 } };
  expect(GAME.read(stored).clock).toEqual({ control, left: { white: 52_000, black: 60_000 }, used: 1500 });
  const lost = { ...stored, outcome: { winner: "white", reason: "time" } };
  expect(GAME.read(lost).clock.left).toEqual({ white: 52_000, black: 0 });
});

test("a game of the first version is played on against the opponent of its level", () => {
  const against = (level) => GAME.read({ ...FIRST, computer: { level, side: "black" } })?.computer.opponent;
  expect([1, 8, "perfect", 9].map(against)).toEqual(["mouse", "lion", "perfect", undefined]);
});

test("a game of the first version has begun once a person has moved in it", () => {
  const begun = (side, moves) => GAME.read({ ...FIRST, computer: { level: 1, side }, moves }).begun;
  expect([
    begun("black", []),
    begun("white", ["a7"]),
    begun("black", ["a7"]),
    begun("white", ["a7", "b6"]),
  ]).toEqual([false, false, true, true]);
});

test.each([
  { moves: "a7" },
  { version: 3 },
  { computer: { opponent: "cat", side: "black" } },
  { id: "" },
  { outcome: {} },
])("a game with %j is damaged", (change) => expect(GAME.read({ ...GAME.read(FIRST), ...change })).toBeNull());
