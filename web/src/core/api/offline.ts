/**
 * The offline app's transport. A small core on this thread answers the calls of a first game. The whole core runs in
 * two workers, so that a quick call does not wait for a search, and each fetches the engine's data as it needs it.
 */
import { throwIfAborted } from "@/core/platform/abort";
import { keepFiles } from "@/core/platform/serviceWorker";
import { hasSimd } from "@/core/platform/simd";
import type { CallName } from ".";
import { download } from "./download";
import { BadRequest, Unreachable } from "./errors";
import { send as sendToServer } from "./http";
import { insist } from "./retry";
import { type Supplies, WorkerQueue } from "./WorkerQueue";
import initSmall, { answer } from "./wasm/small";
import smallUrl from "./wasm/small_bg.wasm?url";
import plainUrl from "./wasm/whole_bg.wasm?url";
import simdUrl from "./wasm/whole_simd_bg.wasm?url";

const DATA_URLS = import.meta.glob<string>("../../../../data/engine/*.bin", {
  query: "?url",
  import: "default",
  eager: true,
});
const dataUrl = (name: string): string => DATA_URLS[`../../../../data/engine/${name}.bin`] ?? name;

const fetched = new Map<string, Promise<unknown>>();

/** Fetches a file once, or again if that failed. */
function once<T>(url: string, read: (bytes: ArrayBuffer) => T | Promise<T>): Promise<T> {
  const forget = (error: unknown): never => {
    fetched.delete(url);
    throw url === smallUrl ? error : new Unreachable("engine");
  };
  if (!fetched.has(url)) fetched.set(url, download(url).then(read, forget));
  return fetched.get(url) as Promise<T>;
}

const SUPPLIES: Supplies = {
  module: () => once(hasSimd() ? simdUrl : plainUrl, (bytes) => WebAssembly.compile(bytes)),
  dataFile: (name) => once(dataUrl(name), (bytes) => new Uint8Array(bytes)),
};
const workers: Record<string, WorkerQueue> = {};

async function askSmallCore(name: CallName, request: string, signal?: AbortSignal): Promise<string> {
  await insist(() => once(smallUrl, (bytes) => initSmall({ module_or_path: bytes })), null, signal);
  throwIfAborted(signal);
  try {
    return answer(name, request);
  } catch (error) {
    throw new BadRequest((error as Error).message);
  }
}

export async function send(name: CallName, request: string, signal?: AbortSignal): Promise<string> {
  const lane = await askSmallCore(name, request, signal);
  if (lane.startsWith("{")) return lane;
  if (lane === "tablebase") return sendToServer(name, request, signal);
  workers[lane] ??= new WorkerQueue(SUPPLIES);
  // Lessons and puzzles are played by their own rules, whose data a player of other games may not have.
  const [worker, mayMakeDo] = [workers[lane], name === "refute"];
  return insist((attempt) => worker.send({ request, mayMakeDo, signal: attempt }), null, signal);
}

/** Keeps the app, and these data files of the engine's, for use with no network. */
export function keepOffline(data: string[]): void {
  keepFiles(data.map(dataUrl));
}
