import { useEffect, useRef } from "preact/hooks";
import { outage } from "@/core/api/retry";

const TICK_MS = 100;
/** A longer gap between ticks means that the device slept, which costs nobody time. */
const LONGEST_TICK_MS = 2000;

/** While `runs`, tells `onTick` of the time that passes in which the page can be seen and played. */
export function useTicks(runs: boolean, onTick: (ms: number) => void, inputs: unknown[] = []): void {
  const latest = useRef(onTick);
  latest.current = onTick;
  useEffect(() => {
    if (!runs) return;
    let last = performance.now();
    const timer = setInterval(() => {
      const elapsed = performance.now() - last;
      last += elapsed;
      if (!document.hidden && !outage.peek() && elapsed <= LONGEST_TICK_MS) latest.current(elapsed);
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [runs, ...inputs]);
}
