import { expect, test, vi } from "vitest";
import { joined } from "./join";

vi.mock("../store/db", () => ({}));

test("an older backup takes away no progress and no seat", () => {
  expect(joined("lessons", { steps: { board: 1, mills: 2 } }, { steps: { board: 3 } })).toEqual({
    steps: { board: 3, mills: 2 },
  });
  const [few, many] = [
    { rating: 700, results: { a: false } },
    { rating: 900, results: { b: true, c: true } },
  ];
  const all = { rating: 900, results: { a: false, b: true, c: true } };
  expect([joined("puzzles", few, many), joined("puzzles", many, few)]).toEqual([all, all]);
  const [seat, watcher] = [{ side: "white" }, { side: null }];
  expect([joined("online:x", watcher, seat), joined("online:x", seat, watcher)]).toEqual([seat, seat]);
});
