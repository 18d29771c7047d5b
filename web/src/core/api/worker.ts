/** The whole core, in a Web Worker. Its two builds share this glue. */
import { Core, initSync } from "./wasm/whole";

export type Message =
  | { module: WebAssembly.Module }
  | {
      request: string;
      /** Data files that the worker has asked for, by name. */
      files: [string, Uint8Array][];
      /** Whether to answer even if some are lacking. */
      makeDo: boolean;
    };

export type Reply = "started" | { answer: string } | { lacks: string[] } | { refused: string };

let core: Core | undefined;
const reply = (message: Reply): void => postMessage(message);

self.onmessage = ({ data: message }: MessageEvent<Message>): void => {
  if ("module" in message) {
    initSync(message);
    core = new Core();
  } else if (core) {
    reply("started");
    try {
      for (const [name, bytes] of message.files) core.learn(name, bytes);
      const answer = core.call(message.request, message.makeDo);
      reply(answer.startsWith("[") ? { lacks: JSON.parse(answer) } : { answer });
    } catch (error) {
      // The core's refusals are plain errors. Anything else is a crash, after which its memory is in doubt.
      if (!(error instanceof Error) || error.name !== "Error") throw error;
      reply({ refused: error.message });
    }
  }
};
