import { expect, test } from "vitest";
import { emptyStudy } from "@/model/study/schema";
import { addMoves } from "@/model/study/tree";
import { distinctTitles } from "./names";

const study = (moves, tags = {}) => ({
  ...emptyStudy("twelve"),
  tags: Object.entries(tags),
  nodes: addMoves({ nodes: [], cursor: null }, moves.split(" "), []).nodes,
});

test("no two saved analyses have the same name", () => {
  const players = { White: "You", Black: "Fox" };
  const studies = [
    study("d6 d2 b4 f4 a1 a4 g7"),
    study("d6 d2 b4 f4 a4 a1 g7"),
    study("d6 d2"),
    study("b2", players),
    study("b6", players),
    study("b6", { ...players, Event: "Club night" }),
  ];
  expect(distinctTitles(studies)).toEqual([
    "d6 d2 b4 f4 … g7 (2)",
    "d6 d2 b4 f4 … g7",
    "d6 d2",
    "You – Fox · b2",
    "You – Fox · b6",
    "Club night · You – Fox",
  ]);
});
