import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { BadRequest, Unreachable } from "./errors";
import { insist, outage } from "./retry";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Tries that each end as the test says, or never. */
function line() {
  const tries = [];
  const attempt = (signal) => new Promise((resolve, reject) => tries.push({ resolve, reject, signal }));
  return { tries, attempt, live: () => tries.flatMap(({ signal }, index) => (signal.aborted ? [] : index)) };
}

test("a failure is repeated without a word, and a refusal is not", async () => {
  const { tries, attempt } = line();
  const answer = insist(attempt, 2000);
  tries[0].reject(new Unreachable());
  await vi.advanceTimersByTimeAsync(200);
  expect([tries.length, outage.value]).toEqual([2, null]);
  tries[1].reject(new BadRequest("no"));
  await expect(answer).rejects.toThrow("no");
  await vi.advanceTimersByTimeAsync(60_000);
  expect(tries).toHaveLength(2);
});

test("silence is an outage, in which a slow first try may still win", async () => {
  const { tries, attempt, live } = line();
  const answer = insist(attempt, 2000);
  await vi.advanceTimersByTimeAsync(8000);
  expect([live(), outage.value?.why]).toEqual([[0, 3], "silence"]);
  tries[0].resolve("late");
  expect(await answer).toBe("late");
  expect([live(), outage.value]).toEqual([[], null]);
});

test("aborting ends every try and the outage", async () => {
  const [{ attempt, live }, left] = [line(), new AbortController()];
  const answer = insist(attempt, 2000, left.signal);
  await vi.advanceTimersByTimeAsync(3000);
  left.abort();
  await expect(answer).rejects.toMatchObject({ name: "AbortError" });
  expect([live(), outage.value]).toEqual([[], null]);
});
