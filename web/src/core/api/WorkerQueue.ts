import { cancelled, throwIfAborted } from "@/core/platform/abort";
import { hasSimd } from "@/core/platform/simd";
import { BadRequest, Unreachable } from "./errors";
import type { Message, Reply } from "./worker";

/** A worker that the system has killed says nothing, so silence for this long counts as a crash. */
const PATIENCE_MS = { idle: 1000, loading: 10_000, working: 30_000 };
/** A search with no SIMD takes about this many times as long. */
const WITHOUT_SIMD = 8;
/** How often a request may crash its worker. */
const TRIES = 3;

/** Where a worker's parts come from. */
export interface Supplies {
  module(): Promise<WebAssembly.Module>;
  dataFile(name: string): Promise<Uint8Array>;
}

export interface Job {
  request: string;
  /** Whether an answer from less of the engine's data is better than none. */
  mayMakeDo: boolean;
  signal: AbortSignal;
}

type Question = Exclude<Message, { module: unknown }>;
type Answer = Extract<Reply, { answer: string } | { lacks: string[] }>;

/** Gives requests to one worker in turn. The core keeps no state, so a lost worker is simply replaced. */
export class WorkerQueue {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly supplies: Supplies) {}

  async send({ request, mayMakeDo, signal }: Job): Promise<string> {
    const module = await this.supplies.module();
    let question: Question = { request, files: [], makeDo: false };
    for (;;) {
      const reply = await this.inTurn(question, module, signal);
      if ("answer" in reply) return reply.answer;
      const fetching = reply.lacks.map(async (name): Promise<Question["files"]> => {
        const bytes = this.supplies.dataFile(name);
        const file = mayMakeDo ? await bytes.catch(() => null) : await bytes;
        return file ? [[name, file]] : [];
      });
      const files = (await Promise.all(fetching)).flat();
      question = { request, files, makeDo: files.length < reply.lacks.length };
    }
  }

  private inTurn(question: Question, module: WebAssembly.Module, signal: AbortSignal): Promise<Answer> {
    const answer = this.queue.then(() => this.persist(question, module, signal));
    this.queue = answer.catch(() => {});
    return answer;
  }

  private async persist(
    question: Question,
    module: WebAssembly.Module,
    signal: AbortSignal,
  ): Promise<Answer> {
    for (let tries = 1; ; tries++) {
      throwIfAborted(signal);
      try {
        return await this.ask(question, module, signal);
      } catch (error) {
        if (error instanceof BadRequest) throw error;
        this.worker?.terminate();
        this.worker = undefined;
        if (signal.aborted || error instanceof Unreachable || tries === TRIES) throw error;
      }
    }
  }

  private ask(question: Question, module: WebAssembly.Module, signal: AbortSignal): Promise<Answer> {
    const fresh = !this.worker;
    this.worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const worker = this.worker;
    const settled = new AbortController();
    let timer = 0;
    return new Promise<Answer>((resolve, reject) => {
      const wait = (ms: number): void => {
        clearTimeout(timer);
        timer = setTimeout(() => reject(new Unreachable()), ms);
      };
      worker.onmessage = ({ data: reply }: MessageEvent<Reply>): void => {
        if (reply === "started") wait(PATIENCE_MS.working * (hasSimd() ? 1 : WITHOUT_SIMD));
        else if ("refused" in reply) reject(new BadRequest(reply.refused));
        else resolve(reply);
      };
      worker.onerror = (event): void => {
        event.preventDefault();
        // Only a script that could not be fetched fails with no message.
        reject(event.message ? new Error(event.message) : new Unreachable());
      };
      signal.addEventListener("abort", () => reject(cancelled()), settled);
      wait(fresh ? PATIENCE_MS.loading : PATIENCE_MS.idle);
      if (fresh) worker.postMessage({ module });
      worker.postMessage(question);
    }).finally(() => {
      clearTimeout(timer);
      settled.abort();
    });
  }
}
