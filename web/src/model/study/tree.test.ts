import { expect, test } from "vitest";
import { createStudy, emptyStudy, STUDY, withNodes } from "./schema";
import { addMoves, endAt, lineThrough, pathTo, promote, prune } from "./tree";

const grow = (place, moves, hasEnded = false) => addMoves(place, moves.split(" "), [], hasEnded);
const named = (nodes, path) => path.map((index) => nodes[index].played).join(" ");
const main = (nodes) => named(nodes, lineThrough(nodes, null));
const GAME = grow({ nodes: [], cursor: null }, "d6 d2 b4");

test("play after the end of a game is a variation, which later tries share", () => {
  const once = grow(GAME, "f4 a7", true);
  expect([main(once.nodes), named(once.nodes, pathTo(once.nodes, once.cursor))]).toEqual([
    "d6 d2 b4",
    "d6 d2 b4 f4 a7",
  ]);
  expect(grow({ nodes: once.nodes, cursor: null }, "d6 d2 b4 f4", true).nodes).toBe(once.nodes);
  expect(main(grow(GAME, "f4").nodes)).toBe("d6 d2 b4 f4");
});

test("ending the main line keeps every later move and variation", () => {
  const longer = grow({ nodes: grow(GAME, "f4 a7").nodes, cursor: 0 }, "g1 g4");
  const nodes = endAt({ nodes: longer.nodes, cursor: GAME.cursor });
  const leaves = [...nodes.keys()].filter((index) => nodes.every(({ parent }) => parent !== index));
  expect(leaves.map((leaf) => named(nodes, pathTo(nodes, leaf)))).toEqual([
    "d6 d2 b4",
    "d6 d2 b4 f4 a7",
    "d6 g1 g4",
  ]);
  expect(main(nodes)).toBe("d6 d2 b4");
});

test("promoting and pruning keep the cursor on its move, and each move after its parent", () => {
  const tree = grow({ nodes: grow({ nodes: GAME.nodes, cursor: 0 }, "g1 g4").nodes, cursor: null }, "a7");
  const promoted = promote({ nodes: tree.nodes, cursor: 3 });
  expect([main(promoted.nodes), promoted.nodes[promoted.cursor].played]).toEqual(["d6 g1 g4", "g1"]);
  const pruned = prune(promoted);
  expect([main(pruned.nodes), pruned.nodes[pruned.cursor].played]).toEqual(["d6 d2 b4", "d6"]);
  expect(pruned.nodes.map(({ played, parent }) => [played, parent])).toEqual([
    ["d6", null],
    ["d2", 0],
    ["b4", 1],
    ["a7", null],
  ]);
});

test("a stored tree whose moves lead in a circle is damaged", () => {
  const study = { ...createStudy(emptyStudy("twelve")), nodes: GAME.nodes };
  expect(STUDY.read(study)).toEqual(study);
  expect(STUDY.read({ ...study, nodes: GAME.nodes.with(0, { ...GAME.nodes[0], parent: 2 }) })).toBeNull();
});

test("a result stays with the moves that were played", () => {
  const study = { ...createStudy(emptyStudy("twelve")), nodes: GAME.nodes, result: "1-0" };
  const varied = grow({ nodes: GAME.nodes, cursor: 0 }, "g1");
  expect(withNodes(study, varied.nodes).result).toBe("1-0");
  expect(withNodes(study, prune(GAME).nodes).result).toBeNull();
  const promoted = withNodes(study, promote(varied).nodes);
  expect(promoted.result).toBeNull();
  const cursor = promoted.nodes.findIndex(({ played }) => played === "b4");
  expect(withNodes(promoted, promote({ nodes: promoted.nodes, cursor }).nodes).result).toBe("1-0");
});
