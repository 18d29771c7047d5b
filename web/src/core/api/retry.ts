/** Asking again until there is an answer. Requests keep no state, so any of them may be repeated. */
import { computed, signal } from "@preact/signals";
import { cancelled, throwIfAborted } from "@/core/platform/abort";
import { Unreachable } from "./errors";

/** A request that is being repeated counts as stalled after this long. */
const STALLED_MS = 1500;
const PAUSE_MS = { first: 150, longest: 1500 };
/** Each try gets this much more time than the last, up to `most` times that of the first. */
const GROWTH = { each: 1.2, most: 5 };

const stalls = signal<readonly { error: Unreachable }[]>([]);

/** Why a request is stalled, while any is. */
export const outage = computed(() => stalls.value[0]?.error ?? null);

/**
 * Repeats `attempt` while it is `Unreachable`, until `signal` aborts. One that takes longer than `patienceMs` may
 * be lost or only slow, so the oldest is left running beside the newest.
 */
export function insist<T>(
  attempt: (signal: AbortSignal) => Promise<T>,
  patienceMs: number | null,
  signal?: AbortSignal,
): Promise<T> {
  const [began, settled, stall] = [performance.now(), new AbortController(), { error: new Unreachable() }];
  let running: AbortController[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;
  return new Promise<T>((resolve, reject) => {
    const start = (tries: number): void => {
      const repeatIn = (ms: number): void => {
        clearTimeout(timer);
        timer = setTimeout(() => start(tries + 1), ms);
      };
      if (performance.now() - began >= STALLED_MS) stalls.value = [...new Set([...stalls.peek(), stall])];
      const own = new AbortController();
      running[1]?.abort();
      running = [...running.slice(0, 1), own];
      if (patienceMs) repeatIn(patienceMs * Math.min(GROWTH.each ** tries, GROWTH.most));
      attempt(own.signal).then(resolve, (error) => {
        if (own.signal.aborted) return;
        if (!(error instanceof Unreachable)) return reject(error);
        stall.error = error;
        running = running.filter((other) => other !== own);
        if (running.length === 0) repeatIn(Math.min(PAUSE_MS.first * 2 ** tries, PAUSE_MS.longest));
      });
    };
    throwIfAborted(signal);
    signal?.addEventListener("abort", () => reject(cancelled()), settled);
    start(0);
  }).finally(() => {
    clearTimeout(timer);
    for (const each of [settled, ...running]) each.abort();
    if (stalls.peek().includes(stall)) stalls.value = stalls.peek().filter((other) => other !== stall);
  });
}
