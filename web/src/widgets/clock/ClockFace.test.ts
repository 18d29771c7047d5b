import { expect, test } from "vitest";
import { formatTime } from "./ClockFace";

test("time is rounded up, to tenths in the last ten seconds", () => {
  expect([0, 8250, 9950, 61_000].map(formatTime)).toEqual(["0:00.0", "0:08.3", "0:10", "1:01"]);
});
