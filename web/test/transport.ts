/** The unit tests' transport: the real small core, on a line that a test can hold. */
import { readFileSync } from "node:fs";
import { answer, initSync } from "../src/core/api/wasm/small";

initSync({ module: readFileSync("src/core/api/wasm/small_bg.wasm") });

let line = Promise.resolve();

/** Keeps every answer back until the function that this gives is called. */
export function hold() {
  let release = () => {};
  line = new Promise((resolve) => {
    release = resolve;
  });
  return release;
}

export async function send(name: string, request: string) {
  await line;
  return answer(name, request);
}

export function keepOffline() {}
