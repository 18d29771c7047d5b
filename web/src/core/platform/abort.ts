/** Cancelling work. Chrome 95 has neither `signal.reason` nor `signal.throwIfAborted`. */

export function cancelled(): DOMException {
  return new DOMException("cancelled", "AbortError");
}

export function throwIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw cancelled();
}

export function isCancelled(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}
