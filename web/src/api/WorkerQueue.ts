import { Refused, Unreachable } from "./errors";
import type { Parts, Reply } from "./worker";

/** A worker that the system has killed says nothing, so silence for this long counts as a crash. */
const PATIENCE_MS = { idle: 1000, loading: 10_000, working: 30_000 };
/** How often a request may crash its worker. */
const TRIES = 3;

/** Gives requests to one worker in turn. The core keeps no state, so a lost worker is simply replaced. */
export class WorkerQueue {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly parts: () => Promise<Parts>) {}

  send(request: string, signal?: AbortSignal): Promise<string> {
    const answer = this.queue.then(() => this.persist(request, signal));
    this.queue = answer.catch(() => {});
    return answer;
  }

  private async persist(request: string, signal?: AbortSignal): Promise<string> {
    const parts = await this.parts();
    for (let tries = 1; ; tries++) {
      signal?.throwIfAborted();
      try {
        return await this.ask(request, parts, signal);
      } catch (error) {
        if (error instanceof Refused) throw error;
        this.worker?.terminate();
        this.worker = undefined;
        if (signal?.aborted || error instanceof Unreachable || tries === TRIES) throw error;
      }
    }
  }

  private ask(request: string, parts: Parts, signal?: AbortSignal): Promise<string> {
    const fresh = !this.worker;
    this.worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const worker = this.worker;
    const settled = new AbortController();
    let timer = 0;
    return new Promise<string>((resolve, reject) => {
      const wait = (ms: number): void => {
        clearTimeout(timer);
        timer = setTimeout(() => reject(new Unreachable()), ms);
      };
      worker.onmessage = ({ data: reply }: MessageEvent<Reply>): void => {
        if (reply === "started") wait(PATIENCE_MS.working);
        else if ("answer" in reply) resolve(reply.answer);
        else reject(new Refused(reply.refused));
      };
      worker.onerror = (event): void => {
        event.preventDefault();
        // Only a script that could not be fetched fails with no message.
        reject(event.message ? new Error(event.message) : new Unreachable());
      };
      signal?.addEventListener("abort", () => reject(signal.reason), { signal: settled.signal });
      wait(fresh ? PATIENCE_MS.loading : PATIENCE_MS.idle);
      if (fresh) worker.postMessage(parts);
      worker.postMessage(request);
    }).finally(() => {
      clearTimeout(timer);
      settled.abort();
    });
  }
}
