import { Unreachable } from "./errors";

/** A download that brings nothing for this long has been cut off. */
const SILENCE_MS = 6000;

/** Fetches a file, however long that takes while it keeps coming. */
export async function download(url: string): Promise<ArrayBuffer> {
  const [line, parts] = [new AbortController(), [] as BlobPart[]];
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
    return await new Blob(parts).arrayBuffer();
  } catch (error) {
    throw error instanceof Unreachable ? error : new Unreachable();
  } finally {
    clearTimeout(timer);
  }
}
