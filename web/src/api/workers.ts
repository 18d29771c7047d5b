/** The offline app's transport: one worker answers taps and another searches, so neither waits for the other. */
import dataUrl from "../../../data/engine.bin?url";
import type { CallName } from ".";
import { download } from "./download";
import { send as sendToServer } from "./http";
import { insist } from "./retry";
import { WorkerQueue } from "./WorkerQueue";
import wasmUrl from "./wasm/merels_wasm_bg.wasm?url";
import { lanes, levelsWithoutData } from "./wasm/needs.json";

/** How long until the engine's data is asked for again, while nothing needs it. */
const LATER_MS = 15_000;

/** Fetches a file once, or again if that failed. */
function once<T>(url: string, read: (bytes: ArrayBuffer) => T | Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  const forget = (error: unknown): never => {
    result = undefined;
    throw error;
  };
  return () => {
    result ??= download(url).then(read, forget);
    return result;
  };
}

const module = once(wasmUrl, (bytes) => WebAssembly.compile(bytes));
const data = once(dataUrl, (bytes) => new Uint8Array(bytes));
const taps = new WorkerQueue(async () => ({ module: await module() }));
const searches = new WorkerQueue(async () => ({ module: await module(), data: await data() }));

/** The board comes first, then the engine, and then the rest, so that nothing is downloaded twice. */
async function prepareForOffline(): Promise<void> {
  await send("rules", '{"rules":"twelve"}');
  while (!(await data().catch(() => null))) await new Promise((resolve) => setTimeout(resolve, LATER_MS));
  await navigator.serviceWorker?.register("sw.js");
}

// A failure here shows as soon as a call needs what is missing.
prepareForOffline().catch(() => {});

export function send(name: CallName, request: string, signal?: AbortSignal): Promise<string> {
  if (lanes[name] === "tables") return sendToServer(name, request, signal);
  // The first levels answer at a glance, so a newcomer's game need not wait for the engine's data.
  const isLight = name === "choose" && levelsWithoutData.includes(JSON.parse(request).choose.level);
  const worker = lanes[name] === "tap" || isLight ? taps : searches;
  return insist((attempt) => worker.send(request, attempt), null, signal);
}
