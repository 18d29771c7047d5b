/** Messages about the app and not the game. Any layer may post one, and the app shows them. */
import { signal } from "@preact/signals";
import { t } from "@/core/i18n";
import { isCancelled } from "@/core/platform/abort";

const SHOWN_MS = { brief: 4000, long: 12_000 };

export const notices = signal<readonly string[]>([]);

/** What goes on behind the screen that is shown, with a button to stop it. */
export const ongoing = signal<{ text: string; stop: () => void } | null>(null);

/** What waits for the player on other screens. */
export const awaiting = signal<{ count: number; label: string; link: string } | null>(null);

/** A failure whose message is a whole sentence for the player. */
export class Trouble extends Error {}

/** Shows a message until it is dismissed. */
export function pin(text: string): void {
  if (!notices.peek().includes(text)) notices.value = [...notices.peek(), text].slice(-3);
}

/** Shows a message for long enough to be read twice. */
export function warn(text: string): void {
  pin(text);
  setTimeout(() => dismiss(text), SHOWN_MS.long);
}

/** Shows a message for a few seconds. */
export function mention(text: string): void {
  pin(text);
  setTimeout(() => dismiss(text), SHOWN_MS.brief);
}

export function dismiss(text: string): void {
  if (notices.peek().includes(text)) notices.value = notices.peek().filter((other) => other !== text);
}

export function describeError(error: unknown): string {
  if (error instanceof Trouble) return error.message;
  return t("trouble-failed", { cause: error instanceof Error ? error.message : String(error) });
}

/** Tells the player of a failure. Work that was cancelled has not failed. */
export function report(error: unknown): void {
  if (!isCancelled(error)) warn(describeError(error));
}
