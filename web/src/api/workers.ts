/** The offline app's transport: one worker answers taps and another searches, so neither waits for the other. */
import dataUrl from "../../../data/engine.bin?url";
import type { CallName } from ".";
import { Unreachable } from "./errors";
import { send as sendToServer } from "./http";
import { WorkerQueue } from "./WorkerQueue";
import wasmUrl from "./wasm/merels_wasm_bg.wasm?url";
import { lanes, levelsWithoutData } from "./wasm/needs.json";

/** Fetches a file once, or again if that failed. */
function download<T>(url: string, read: (bytes: ArrayBuffer) => T | Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  const fetchBytes = async (): Promise<ArrayBuffer> => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(response.statusText);
    return response.arrayBuffer();
  };
  const forget = (error: unknown): never => {
    result = undefined;
    throw new Unreachable(String(error));
  };
  return () => {
    result ??= fetchBytes().then(read, forget);
    return result;
  };
}

const module = download(wasmUrl, (bytes) => WebAssembly.compile(bytes));
const data = download(dataUrl, (bytes) => new Uint8Array(bytes));
const taps = new WorkerQueue(async () => ({ module: await module() }));
const searches = new WorkerQueue(async () => ({ module: await module(), data: await data() }));

/** The board comes first, then the engine, and then the rest, so that nothing is downloaded twice. */
async function prepareForOffline(): Promise<void> {
  await taps.send('{"rules":"twelve"}');
  await data();
  await navigator.serviceWorker?.register("sw.js");
}

// A failure here shows as soon as a call needs what is missing.
prepareForOffline().catch(() => {});

export function send(name: CallName, request: string, signal?: AbortSignal): Promise<string> {
  if (lanes[name] === "tables") return sendToServer(name, request, signal);
  // The first levels answer at a glance, so a newcomer's game need not wait for the engine's data.
  const isLight = name === "choose" && levelsWithoutData.includes(JSON.parse(request).choose.level);
  return (lanes[name] === "tap" || isLight ? taps : searches).send(request, signal);
}
