import type { Signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";

/** Adds one to a count for as long as a component is shown. */
export function useCounted(count: Signal<number>): void {
  useLayoutEffect(() => {
    count.value += 1;
    return () => {
      count.value -= 1;
    };
  }, [count]);
}
