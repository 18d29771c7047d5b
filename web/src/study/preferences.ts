/** How this tab shows the analysis board. It lasts across a reload, and leaves other tabs alone. */
import { signal } from "@preact/signals";
import type { Cursor } from "./tree";

const KEY = "merels-study-1";

interface Preferences {
  tab: "moves" | "review";
  engine: boolean;
  /** Whether each move's worth is drawn on the board. */
  worths: boolean;
  /** The study that was shown last, and where. */
  id?: string;
  cursor?: Cursor;
  gameId?: string;
}

const DEFAULTS: Preferences = { tab: "moves", engine: true, worths: true };

function load(): Preferences {
  try {
    return { ...DEFAULTS, ...JSON.parse(sessionStorage.getItem(KEY) ?? "{}") };
  } catch {
    return DEFAULTS;
  }
}

export const preferences = signal<Preferences>(load());

export function prefer(change: Partial<Preferences>): void {
  preferences.value = { ...preferences.peek(), ...change };
  try {
    sessionStorage.setItem(KEY, JSON.stringify(preferences.peek()));
  } catch {
    // They still hold until the page is closed.
  }
}
