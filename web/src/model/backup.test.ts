import { expect, test } from "vitest";
import released from "../../e2e/support/backup-1.json";
import { bring, readBackup } from "./backup";
import { atLevel } from "./game/opponents";
import { GAME } from "./game/schema";
import { LESSON_PROGRESS } from "./lessonProgress";
import { PUZZLE_PROGRESS } from "./puzzleProgress";
import { TICKET } from "./seats";
import { createStudy, emptyStudy, STUDY } from "./study/schema";
import { addMoves } from "./study/tree";

test("a backup of the first version is read whole", () => {
  const { items, settings } = readBackup(JSON.stringify(released));
  expect(items.map(({ key }) => key)).toEqual([
    ...released.games.map(({ id }) => id),
    ...Object.keys(released.things),
  ]);
  const { level, ...choices } = released.settings.choices;
  const converted = { ...choices, opponent: atLevel(level), fairStart: "needed" };
  expect(settings).toMatchObject({ ...released.settings, choices: converted });
});

const ticket = { version: 1, id: "x", secret: "s", side: "white", state: null, updated: 1 };

test.each([
  ["an unknown key", { things: { mystery: ticket } }, "damaged at “mystery”"],
  ["a seat under another game's key", { things: { "online:y": ticket } }, "damaged at “online:y”"],
  [
    "a rating that is text",
    { things: { puzzles: { version: 1, rating: "high", results: {} } } },
    "at “puzzles”",
  ],
  ["a game with no moves", { games: [{ ...released.games[0], id: "g", moves: null }] }, "damaged at “g”"],
  ["no list of games", { games: 7 }, "is damaged"],
  ["a later version", { version: 3 }, "newer Merels"],
])("a backup with %s is refused, with the cause", (_, change, cause) => {
  expect(() => readBackup(JSON.stringify({ ...released, ...change }))).toThrow(cause);
});

test("an older backup takes away no progress and no seat", () => {
  expect(LESSON_PROGRESS.merge({ steps: { board: 1, mills: 2 } }, { steps: { board: 3 } })).toEqual({
    steps: { board: 3, mills: 2 },
  });
  const [few, many] = [
    { rating: 700, results: { a: false, b: true }, finished: [], bestRun: 9 },
    { rating: 900, results: { b: false, c: true, d: true }, finished: [], bestRun: 4 },
  ];
  const all = { rating: 900, results: { a: false, b: false, c: true, d: true }, finished: ["b"], bestRun: 9 };
  expect([PUZZLE_PROGRESS.merge(few, many), PUZZLE_PROGRESS.merge(many, few)]).toEqual([all, all]);
  const watcher = { ...ticket, side: null };
  expect([TICKET.merge(watcher, ticket), TICKET.merge(ticket, watcher)]).toEqual([ticket, ticket]);
});

/** What a browser holds after it has restored each of these copies in turn. */
async function afterRestoring(kind, copies) {
  const kept = new Map();
  const shelf = {
    get: async (key) => kept.get(key),
    put: async (value, key) => kept.set(key, value),
    keysFrom: async (start) => [...kept.keys()].filter((key) => key.startsWith(start)),
  };
  for (const value of copies) await bring({ kind, key: kind.key + value.id, value }, shelf);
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
    const kept = await afterRestoring(STUDY, copies);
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
  const [here, there] = [
    await afterRestoring(STUDY, [one, other]),
    await afterRestoring(STUDY, [other, one]),
  ];
  const anyId = { id: expect.any(String), revision: expect.any(Number) };
  expect(await afterRestoring(STUDY, [...here, ...there, ...here])).toEqual([
    { ...one, ...anyId },
    { ...other, ...anyId },
  ]);
});

test("a game that went on replaces its earlier self, and one that went two ways is kept both ways", async () => {
  const game = (updated, moves, outcome = null) => ({
    ...GAME.read(released.games[0]),
    updated,
    moves,
    outcome,
  });
  const resigned = game(3, ["a7"], { winner: "white", reason: "resignation" });
  const copies = [game(1, ["a7", "b6"]), game(9, ["a7"]), game(2, ["a7", "d2"]), resigned];
  const kept = await afterRestoring(GAME, copies);
  expect(kept.map(({ moves }) => moves.join())).toEqual(["a7,b6", "a7,d2", "a7"]);
});
