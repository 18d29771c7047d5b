import { afterEach, expect, test, vi } from "vitest";
import { notices } from "@/core/notices";
import { hold } from "../../../test/transport";
import { BoardController, judgedByCore } from "./BoardController";

afterEach(() => {
  notices.value = [];
  vi.useRealTimers();
});

const SLIDING = "WW./..W/.../....../.../B.B/BWB w 0 0";

async function boardAfter(moves = "", { start = null, ...host } = {}) {
  const board = new BoardController({
    mayMove: () => true,
    play: judgedByCore((made) => board.show(made)),
    ...host,
  });
  await board.load({ rules: "twelve", start, moves: moves.split(" ").filter(Boolean) });
  return board;
}

const played = (board) => board.shown.value.game.moves.join(" ");
const tapAll = (board, points) => Promise.all(points.split(" ").map((point) => board.tap(point)));

test("taps that come faster than their answers are all played, in order", async () => {
  const board = await boardAfter();
  const release = hold();
  const tapping = tapAll(board, "a7 b6 d7 d6 g7 b6");
  release();
  await tapping;
  expect(played(board)).toBe("a7 b6 d7 d6 g7xb6");
});

test("a mill waits for its capture, and a wrong one is refused with the reason", async () => {
  const board = await boardAfter("a7 b6 d7 d6");
  await tapAll(board, "g7 a1");
  expect([board.shown.value.game.pending, board.complaint.value]).toEqual([
    "g7",
    { why: "not-enemy-piece", point: "a1" },
  ]);
  await board.tap("d6");
  expect([played(board), board.complaint.value]).toEqual(["a7 b6 d7 d6 g7xd6", null]);
});

test("a tap that is repeated before its answer does not play the opponent's turn", async () => {
  const board = await boardAfter("a7 b6 d7 d6");
  await board.tap("g7");
  await tapAll(board, "b6 b6 b6");
  expect(played(board)).toBe("a7 b6 d7 d6 g7xb6");
  await board.tap("b6");
  expect(played(board)).toBe("a7 b6 d7 d6 g7xb6 b6");
});

test("a piece is chosen, put back or changed for another, and then moved", async () => {
  const board = await boardAfter("", { start: SLIDING });
  const chosen = [];
  for (const point of ["a7", "a7", "a7", "d1", "f6"])
    chosen.push(await board.tap(point).then(() => board.selected.value));
  expect(chosen).toEqual(["a7", null, "a7", "d1", "f6"]);
  await board.tap("f4");
  expect([played(board), board.selected.value]).toEqual(["f6-f4", null]);
});

test("nothing is played out of turn, and typed text says whether it was a move", async () => {
  const board = await boardAfter("", { mayMove: ({ turn }) => turn === "white" });
  expect([await board.type("z9"), await board.type("D6"), await board.type("d2")]).toEqual([
    false,
    true,
    false,
  ]);
  expect([played(board), board.complaint.value]).toEqual(["d6", { why: "wait" }]);
});

test("a move that waits for its answer is marked on the board", async () => {
  const board = await boardAfter();
  vi.useFakeTimers();
  const release = hold();
  const tapping = board.tap("d6");
  await vi.advanceTimersByTimeAsync(200);
  expect([board.awaited.value, played(board)]).toEqual(["d6", ""]);
  release();
  await tapping;
  expect([board.awaited.value, played(board)]).toEqual([null, "d6"]);
});

test.each([
  ["is made again", "a7 b6", "a7 b6 d7", 0],
  ["is not made twice", "a7 b6 d7", "a7 b6 d7", 0],
  ["is said to be lost if the game has gone back", "a7", "a7", 1],
])("an attempt that a reload cut short %s", async (_, found, moves, warnings) => {
  const cut = await boardAfter("a7 b6", { gameId: "g", play: () => new Promise(() => {}) });
  const reloaded = await boardAfter(found, { gameId: "g" });
  void cut.tap("d7");
  await vi.waitFor(() => expect(localStorage.getItem("merels-outbox-1:attempt:g")).not.toBeNull());
  await reloaded.recover();
  expect([played(reloaded), notices.value.length]).toEqual([moves, warnings]);
});
