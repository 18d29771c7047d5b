import { useEffect, useRef } from "preact/hooks";
import type { View } from "@/core/api";
import { playSound, type Sound } from "@/core/platform/sound";
import { settings } from "@/model/settings";

/** Plays a sound, unless sounds are switched off. */
export function sound(name: Sound): void {
  if (settings.peek().sound) playSound(name);
}

/** Sounds each move as it appears, but not a jump to another position. */
export function useMoveSounds(view: View | undefined): void {
  const progress = view && view.turns.length + (view.action === "capture" ? 0.5 : 0);
  const heard = useRef(progress);
  useEffect(() => {
    const gained = (progress ?? 0) - (heard.current ?? Infinity);
    heard.current = progress;
    if (!view?.last || gained <= 0 || gained > 1) return;
    sound(view.last.parts.capture ? "capture" : view.last.mills.length > 0 ? "mill" : "move");
    if (view.ending) sound("end");
  }, [view, progress]);
}
