import { expect, test } from "vitest";
import { formatTime, punch, startClock, timesLeft } from "./clock";
import { createGame, FIRST_GAME, isUntouched, redo, rematchOf, undo } from "./savedGame";

const MOVERS = ["white", "black", "white", "white", "black", "black"];

test("undo goes back to the player's last move, however the turns fell, and redo restores it", () => {
  const game = { ...createGame(FIRST_GAME), moves: ["a7", "b6", "d7", "g7", "d6", "f6"], helped: true };
  const undone = undo(game, MOVERS);
  expect(undone.moves).toEqual(["a7", "b6", "d7"]);
  expect(redo(undone)).toEqual(game);
});

test.each([
  ["a move", { outcome: null }, 0],
  ["half a move", { pending: "g7" }, 59_000],
  ["a resignation", { outcome: { winner: "black", reason: "resignation" } }, 59_000],
  ["a loss on time", { outcome: { winner: "black", reason: "time" } }, 0],
])("undoing %s and redoing it gives no time back", (_, change, usedAfterUndo) => {
  const clock = { ...startClock({ minutes: 1, increment: 0 }, 2), used: 59_000 };
  const game = { ...createGame(FIRST_GAME), moves: ["a7", "b6"], clock, helped: true, ...change };
  const undone = undo(game, MOVERS.slice(0, 2));
  expect(undone.clock.used).toBe(usedAfterUndo);
  expect(redo(undone)).toEqual(game);
});

test("a game stored without the mark is untouched if only the computer has moved", () => {
  const stored = (side, moves) => ({ ...createGame({ ...FIRST_GAME, side }), moves, begun: undefined });
  const games = [
    stored("white", []),
    stored("black", ["a7"]),
    stored("white", ["a7"]),
    stored("black", ["a7", "b6"]),
  ];
  expect(games.map(isUntouched)).toEqual([true, true, false, false]);
});

test("a fair start and the computer's opening move cannot be undone", () => {
  expect(undo(createGame(FIRST_GAME, ["a7", "b6"]), MOVERS.slice(0, 2))).toBeNull();
  expect(undo({ ...createGame({ ...FIRST_GAME, side: "black" }), moves: ["a7"] }, ["white"])).toBeNull();
});

test("a rematch swaps colours, between friends too", () => {
  expect(createGame(rematchOf(createGame(FIRST_GAME))).computer.side).toBe("white");
  expect(createGame(rematchOf(createGame({ ...FIRST_GAME, vs: "friend" }))).swapped).toBe(true);
});

test("the clock charges the mover, adds the increment and remembers each ply", () => {
  const clock = punch({ ...startClock({ minutes: 1, increment: 2 }, 0), used: 10_000 }, 0, "white");
  expect(timesLeft({ ...clock, used: 70_000 }, 1, "black")).toEqual({ white: 52_000, black: 0 });
  expect(timesLeft(clock, 0, "white")).toEqual({ white: 60_000, black: 60_000 });
  expect([0, 8250, 9950, 61_000].map(formatTime)).toEqual(["0:00.0", "0:08.3", "0:10", "1:01"]);
});
