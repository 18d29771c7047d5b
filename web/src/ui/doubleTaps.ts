/**
 * A tap changes the screen, so the second half of a double tap would press whatever has come to lie beneath it.
 * That tap is dropped, unless it is on the same control and that has `data-repeats`.
 */

/** The longest wait between the two halves, and how far apart they may land. */
const GAP_MS = 350;
const NEAR_PIXELS = 24;

const controlOf = ({ target }: Event): HTMLElement | null =>
  target instanceof Element ? target.closest<HTMLElement>("button, a, label, summary") : null;

interface Tap {
  event: MouseEvent;
  control: HTMLElement | null;
}

function isEcho(press: PointerEvent, { event, control }: Tap): boolean {
  const now = controlOf(press);
  if (press.timeStamp - event.timeStamp > GAP_MS) return false;
  if (now?.dataset.point && control?.dataset.point) return now.dataset.point === control.dataset.point;
  if (now === control && now?.dataset.repeats) return false;
  return Math.hypot(press.clientX - event.clientX, press.clientY - event.clientY) <= NEAR_PIXELS;
}

export function ignoreDoubleTaps(): void {
  let last: Tap | undefined;
  let echoes = false;
  const first = { capture: true };
  const onPress = (press: PointerEvent): void => {
    echoes = !!last && isEcho(press, last);
  };
  const onClick = (event: MouseEvent): void => {
    // Keyboards and screen readers click with no count.
    if (event.detail === 0) return;
    if (!echoes) last = { event, control: controlOf(event) };
    else {
      last = last && { ...last, event };
      event.preventDefault();
      event.stopPropagation();
    }
  };
  // A key that is held down would go on to press whatever takes the focus.
  const onKey = (event: KeyboardEvent): void => {
    const control = controlOf(event);
    if (event.repeat && event.key === "Enter" && control && !control.dataset.repeats) event.preventDefault();
  };
  addEventListener("pointerdown", onPress, first);
  addEventListener("click", onClick, first);
  addEventListener("keydown", onKey, first);
}
