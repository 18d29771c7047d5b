/** Asking the browser never to clear what is stored. Safari does so after a week without a visit. */
import { signal } from "@preact/signals";

/** Whether there is progress that the browser has not promised to keep. */
export const isAtRisk = signal(false);

let state: "nothing" | "progress" | "asked" = "nothing";

export function noteProgress(): void {
  if (state === "nothing") state = "progress";
}

/** Asks, once a visit and only after some progress. Firefox asks the player in turn, so call this at a pause. */
export function askToKeep(): void {
  if (state !== "progress") return;
  state = "asked";
  // A page that is not secure cannot ask.
  const asking = navigator.storage?.persist?.() ?? Promise.resolve(false);
  void asking
    .catch(() => false)
    .then((isKept) => {
      isAtRisk.value = !isKept && !matchMedia("(display-mode: standalone)").matches;
    });
}

/** Leaving the page is a pause too. */
export function askToKeepOnLeaving(): void {
  document.addEventListener("visibilitychange", () => document.hidden && askToKeep());
}
