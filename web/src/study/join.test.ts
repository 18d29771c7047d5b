import { expect, test, vi } from "vitest";
import { continues, createGame, FIRST_GAME } from "../play/savedGame";
import { bring, joined } from "./join";
import { createStudy, emptyStudy, holdsAllOf } from "./stored";
import { addMoves } from "./tree";

vi.mock("../store/db", () => ({}));

test("an older backup takes away no progress and no seat", () => {
  expect(joined("lessons", { steps: { board: 1, mills: 2 } }, { steps: { board: 3 } })).toEqual({
    steps: { board: 3, mills: 2 },
  });
  const [few, many] = [
    { rating: 700, results: { a: false, b: true } },
    { rating: 900, results: { b: false, c: true, d: true } },
  ];
  const all = { rating: 900, results: { a: false, b: false, c: true, d: true }, finished: ["b"] };
  expect([joined("puzzles", few, many), joined("puzzles", many, few)]).toEqual([all, all]);
  const [seat, watcher] = [{ side: "white" }, { side: null }];
  expect([joined("online:x", watcher, seat), joined("online:x", seat, watcher)]).toEqual([seat, seat]);
});

/** What a browser holds after it has restored each of these copies in turn. */
async function afterRestoring(copies, holds) {
  const kept = new Map();
  const shelf = { get: async (id) => kept.get(id), put: async (value) => kept.set(value.id, value) };
  for (const copy of copies) await bring(copy, shelf, holds);
  return [...kept.values()];
}

function study(updated, moves, comment = "") {
  const { nodes } = addMoves({ nodes: [], cursor: null }, moves.split(" "), []);
  nodes[0] = { ...nodes[0], notes: { ...nodes[0].notes, comment } };
  return { ...createStudy(emptyStudy("twelve"), "same"), updated, nodes };
}

test("a later copy that was only looked at never replaces one with notes", async () => {
  const [noted, seen] = [study(1, "d6 d2", "centre"), study(2, "d6 d2")];
  for (const copies of [
    [noted, seen],
    [seen, noted],
  ]) {
    const kept = await afterRestoring(copies, holdsAllOf);
    expect(kept.map(({ nodes }) => nodes[0].notes.comment)).toEqual(["centre"]);
  }
});

test.each([
  ["comments", study(1, "d6", "mine"), study(2, "d6", "yours")],
  ["moves", study(1, "d6 d2"), study(2, "d6 f4")],
  ["a comment and a move", study(1, "d6", "mine"), study(2, "d6 f4")],
  ["results", { ...study(1, "d6"), result: "1-0" }, { ...study(2, "d6"), result: "0-1" }],
  ["names", { ...study(1, "d6"), tags: [["White", "A"]] }, { ...study(2, "d6"), tags: [["White", "B"]] }],
])("copies that differ in %s both survive, once, however often they are restored", async (_, one, other) => {
  const kept = await afterRestoring([one, other, other, one], holdsAllOf);
  const anyId = { id: expect.any(String), revision: expect.any(Number) };
  expect(kept).toEqual([
    { ...one, ...anyId },
    { ...other, ...anyId },
  ]);
});

test("a game that went on replaces its earlier self, and one that went two ways is kept both ways", async () => {
  const game = (updated, moves, outcome = null) => ({
    ...createGame(FIRST_GAME),
    id: "g",
    updated,
    moves,
    outcome,
  });
  const resigned = game(3, ["a7"], { winner: "white", reason: "resignation" });
  const copies = [game(1, ["a7", "b6"]), game(9, ["a7"]), game(2, ["a7", "d2"]), resigned];
  const kept = await afterRestoring(copies, continues);
  expect(kept.map(({ moves }) => moves.join())).toEqual(["a7,b6", "a7,d2", "a7"]);
});
