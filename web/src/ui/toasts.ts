import { signal } from "@preact/signals";
import { t } from "../i18n";

const BRIEF_MS = 4000;

/** Messages about the app and not the game. They float, so nothing moves to make room. */
export const toasts = signal<readonly string[]>([]);

/** Shows a message until it is dismissed. */
export function warn(text: string): void {
  if (!toasts.peek().includes(text)) toasts.value = [...toasts.peek(), text].slice(-3);
}

/** Shows a message for a few seconds. */
export function mention(text: string): void {
  warn(text);
  setTimeout(() => dismiss(text), BRIEF_MS);
}

export function dismiss(text: string): void {
  if (toasts.peek().includes(text)) toasts.value = toasts.peek().filter((other) => other !== text);
}

/** Tells the player of a failure. Work that was cancelled has not failed. */
export function report(error: unknown): void {
  if (error instanceof DOMException && error.name === "AbortError") return;
  warn(t("trouble-failed", { cause: error instanceof Error ? error.message : String(error) }));
}
