import { useEffect, useRef } from "preact/hooks";
import type { View } from "../api";
import { playSound } from "../ui/sound";

/** Sounds each move as it appears, but not a jump to another position. */
export function useMoveSounds(view: View | undefined): void {
  const progress = view && view.movers.length + (view.action === "capture" ? 0.5 : 0);
  const heard = useRef(progress);
  useEffect(() => {
    const gained = (progress ?? 0) - (heard.current ?? Infinity);
    heard.current = progress;
    if (!view?.last || gained <= 0 || gained > 1) return;
    playSound(view.last.capture ? "capture" : view.last.mills.length > 0 ? "mill" : "move");
    if (view.ending) playSound("end");
  }, [view, progress]);
}
