/** A keyboard or a screen reader never loses its place, although the control that it is on may vanish. */

/** Where the focus goes within what is left, in order of preference. */
const HEIRS = [".button.primary", '[data-point][tabindex="0"]', "button, a[href]"];

function isThere(control: Element): boolean {
  return !control.matches(":disabled") && control.getClientRects().length > 0;
}

function heirIn(ancestors: Element[]): HTMLElement | null {
  const shown = (within: Element, selector: string): HTMLElement | undefined =>
    [...within.querySelectorAll<HTMLElement>(selector)].find(isThere);
  const [main, within] = [document.querySelector("main"), ancestors.find(({ isConnected }) => isConnected)];
  // A new screen is read from its start, and a game goes on at the board.
  const scope = within?.closest("dialog, .stage, .sheet");
  return (scope && HEIRS.map((selector) => shown(scope, selector)).find(Boolean)) || main;
}

export function keepFocus(): void {
  /** What had the focus last, with its ancestors; and the same of what had it last outside any dialog. */
  let [path, outside]: [Element[], Element[]] = [[], []];
  const remember = (event: FocusEvent): void => {
    path = event.composedPath().filter((each) => each instanceof Element);
    if (!path.some(({ localName }) => localName === "dialog")) outside = path;
  };
  const check = (): void => {
    const { activeElement, body } = document;
    if (!path[0] || (activeElement !== body && activeElement !== path[0]) || isThere(path[0])) return;
    const [last, ...ancestors] = document.querySelector("dialog[open]") ? path : outside;
    (last && isThere(last) ? (last as HTMLElement) : heirIn(ancestors))?.focus({ preventScroll: true });
  };
  addEventListener("focusin", remember);
  // A control that is hidden, and not removed, loses the focus at the next frame.
  addEventListener("focusout", ({ relatedTarget }) => relatedTarget || setTimeout(check));
  new MutationObserver(() => path[0]?.isConnected === false && check()).observe(document.body, {
    childList: true,
    subtree: true,
  });
}
