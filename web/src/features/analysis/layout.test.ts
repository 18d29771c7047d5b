import { expect, test } from "vitest";
import { addMoves } from "@/model/study/tree";
import { layOut } from "./layout";

const treeOf = (...lines) =>
  lines.reduce((nodes, line) => addMoves({ nodes, cursor: null }, line.split(" "), []).nodes, []);

test("a variation is read straight after the move that it replaces, and the line then goes on", () => {
  const nodes = treeOf("d6 d2 b4 f4", "d6 g1 g4", "d6 g1 a1", "d6 a7");
  const read = layOut(nodes).map(
    ({ node, depth, startsRow }) => (startsRow ? `|${depth} ` : "") + nodes[node].played,
  );
  expect(read.join(" ")).toBe("|0 d6 d2 |1 g1 g4 |2 a1 |1 a7 |0 b4 f4");
});

test("a line of any length is laid out", () => {
  const nodes = Array.from({ length: 50_000 }, (_, index) => ({ parent: index ? index - 1 : null }));
  expect(layOut(nodes).at(-1)).toEqual({ node: 49_999, depth: 0, startsRow: false });
});
