import { useLayoutEffect, useRef } from "preact/hooks";
import { useListener } from "./useListener";

/** Gives a view that has no address a step of its own in the history. Back then calls `onBack`, as does what this gives. */
export function useBack(onBack: () => void): () => void {
  const isLeaving = useRef(false);
  useLayoutEffect(() => {
    // Going back restores this place, where the board is in sight.
    scrollTo(0, 0);
    history.pushState(history.state, "");
  }, []);
  useListener("popstate", onBack);
  return () => {
    // A second tap, before the browser has gone back, must not go back again.
    if (!isLeaving.current) history.back();
    isLeaving.current = true;
  };
}
