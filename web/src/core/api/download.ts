import { Unreachable } from "./errors";

/** A download that brings nothing for this long has been cut off. */
const SILENCE_MS = 6000;

/** A `Blob` would do this too, but takes a tenth of a second on a slow phone. */
function joined(parts: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Fetches a file, however long that takes while it keeps coming. */
export async function download(url: string): Promise<ArrayBuffer> {
  const [line, parts] = [new AbortController(), [] as Uint8Array[]];
  let timer: ReturnType<typeof setTimeout> | undefined;
  const listen = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => line.abort(), SILENCE_MS);
  };
  try {
    listen();
    const { ok, status, headers, body } = await fetch(url, line);
    if (!ok || headers.get("content-type")?.startsWith("text/html")) throw new Unreachable("other", status);
    const reader = body?.getReader();
    for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
      parts.push(part.value);
      listen();
    }
    return joined(parts).buffer;
  } catch (error) {
    throw error instanceof Unreachable ? error : new Unreachable();
  } finally {
    clearTimeout(timer);
  }
}
