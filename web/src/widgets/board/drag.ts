import { signal } from "@preact/signals";
import type { Point } from "@/core/api";

/** A press that moves less than this many pixels is a tap. */
const SLOP = 8;

export interface Drag {
  /** Where the piece was picked up; `null` for the hand. */
  from: Point | null;
  /** Its set and its shade. */
  stone: string;
  onLift: () => void;
  /** Resolves when the board shows the outcome, so that the piece does not jump back first. */
  onDrop: (to: Point) => Promise<void>;
}

/** The piece being dragged, and where the pointer is. Kept apart, since the second changes on every frame. */
export const dragged = signal<Drag | null>(null);
export const pointer = signal({ x: 0, y: 0 });

/** Follows a press, and makes it a drag once it has moved far enough. */
export function watchForDrag(press: PointerEvent, drag: Drag): void {
  if (!press.isPrimary || press.button !== 0) return;
  const watching = new AbortController();
  const options = { signal: watching.signal };
  const move = ({ pointerId, clientX: x, clientY: y }: PointerEvent): void => {
    if (pointerId !== press.pointerId) return;
    pointer.value = { x, y };
    if (dragged.value !== drag && Math.hypot(x - press.clientX, y - press.clientY) > SLOP) {
      dragged.value = drag;
      drag.onLift();
    }
  };
  const end = async ({ type, pointerId, clientX, clientY }: PointerEvent): Promise<void> => {
    if (pointerId !== press.pointerId) return;
    watching.abort();
    if (dragged.value !== drag) return;
    swallowClick();
    const to = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-point]")
      ?.dataset.point;
    if (type === "pointerup" && to && to !== drag.from) await drag.onDrop(to as Point);
    if (dragged.value === drag) dragged.value = null;
  };
  addEventListener("pointermove", move, options);
  addEventListener("pointerup", end, options);
  addEventListener("pointercancel", end, options);
}

/** A drag that ends where it began is followed by a click, which must not count as a tap too. */
function swallowClick(): void {
  const until = new AbortController();
  addEventListener("click", (event) => event.stopPropagation(), { capture: true, signal: until.signal });
  for (const type of ["click", "pointerdown", "keydown"]) {
    addEventListener(type, () => until.abort(), { capture: true, signal: until.signal });
  }
  setTimeout(() => until.abort(), 100);
}
