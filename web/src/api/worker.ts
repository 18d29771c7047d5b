/** The core in a Web Worker. */
import { Core, initSync } from "./wasm/merels_wasm";

export interface Parts {
  module: WebAssembly.Module;
  /** The engine's data. */
  data?: Uint8Array;
}

export type Reply = "started" | { answer: string } | { refused: string };

let core: Core | undefined;
const reply = (message: Reply): void => postMessage(message);

addEventListener("message", ({ data: message }: MessageEvent<Parts | string>) => {
  if (typeof message !== "string") {
    initSync({ module: message.module });
    core = new Core(message.data);
  } else if (core) {
    reply("started");
    try {
      reply({ answer: core.call(message) });
    } catch (error) {
      // The core's refusals are plain errors. Anything else is a crash, after which its memory is in doubt.
      if (!(error instanceof Error) || error.name !== "Error") throw error;
      reply({ refused: error.message });
    }
  }
});
