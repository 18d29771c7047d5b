import { expect, test } from "vitest";
import { fateOf } from "./fate";

const GAME = { moves: ["a7", "d6"], takebacks: 0, offer: null, outcome: null, next: null, canAbort: false };
const movedOn = { moves: ["a7", "d6", "g1"] };
const ended = (winner, reason) => ({ outcome: { winner, reason } });

test.each([
  [{ do: "move", move: "g1" }, {}, "due"],
  [{ do: "move", move: "g1" }, movedOn, "landed"],
  [{ do: "move", move: "b6" }, movedOn, "missed"],
  [{ do: "move", move: "g1" }, { takebacks: 1 }, "missed"],
  [{ do: "move", move: "g1" }, ended("black", "time"), "missed"],
  [{ do: "resign" }, movedOn, "due"],
  [{ do: "resign" }, ended("black", "resignation"), "landed"],
  [{ do: "resign" }, ended("white", "resignation"), "missed"],
  [{ do: "abort" }, {}, "missed"],
  [{ do: "abort" }, { canAbort: true }, "due"],
  [{ do: "claim" }, ended("white", "abandoned"), "landed"],
  [{ do: "offer", what: "draw" }, { offer: { by: "black", what: "draw" } }, "due"],
  [{ do: "offer", what: "draw" }, { offer: { by: "white", what: "draw" } }, "landed"],
  [{ do: "offer", what: "draw" }, movedOn, "missed"],
  [{ do: "offer", what: "takeback" }, { takebacks: 1 }, "landed"],
  [{ do: "offer", what: "rematch" }, ended(null, "agreement"), "due"],
  [{ do: "decline", what: "draw" }, { offer: { by: "black", what: "draw" } }, "due"],
  [{ do: "decline", what: "draw" }, {}, "landed"],
])("White's %j in a game with %j is %s", (action, change, fate) => {
  expect(fateOf({ ply: 2, takebacks: 0, ...action }, { ...GAME, ...change }, "white")).toBe(fate);
});
