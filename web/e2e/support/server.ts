import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { createInterface } from "node:readline";
import sirv from "sirv";

export const MERELS = process.env.MERELS ?? "../target/release/merels";

export interface Running {
  url: string;
  stop: () => Promise<void>;
}

export interface Server extends Running {
  /** Its folder of games and tables. */
  data: string;
  pid: number;
  /** What it has logged so far. */
  log: () => string;
  /** Starts it again, on the same port and data. */
  restart: () => Promise<Server>;
}

export const newFolder = () => {
  mkdirSync("test-results", { recursive: true });
  return mkdtempSync("test-results/data-");
};

interface Options {
  args?: string[];
  data?: string;
  tables?: string;
  port?: string;
}

/** Starts `merels serve` with a folder of its own. `stop` kills it without warning. */
export async function startServer(options: Options = {}): Promise<Server> {
  const { args = [], data = newFolder(), tables = data, port = "0" } = options;
  // With SIGXFSZ ignored, a limit on file size acts like a full disk.
  const script = 'trap "" XFSZ; exec "$@"';
  const command = [MERELS, "serve", "--port", port, "--data", data, "--tables", tables, ...args];
  const child = spawn("sh", ["-c", script, "sh", ...command], { stdio: ["ignore", "pipe", "pipe"] });
  let log = "";
  child.stderr.on("data", (text) => {
    log += text;
  });
  const exited = once(child, "exit");
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  const url = /http:\S+/.exec(line)?.[0];
  if (!url || !child.pid) throw new Error(`merels did not start: ${log}`);
  const stop = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  const restart = () => startServer({ ...options, data, port: new URL(url).port });
  return { url, data, pid: child.pid, stop, restart, log: () => log };
}

export const SITE = "../target/dist/site";

/** Serves the offline app as a plain static host would, under a sub-path. */
export async function hostSite(folder = SITE): Promise<Running> {
  const files = sirv(folder, { dev: true, gzip: true });
  const host = createServer((request, response) => {
    request.url = request.url?.startsWith("/club/merels/")
      ? request.url.replace("/club/merels", "")
      : "/none";
    files(request, response);
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const stop = async () => {
    host.close().closeAllConnections();
  };
  return { url: `http://127.0.0.1:${(host.address() as AddressInfo).port}/club/merels/`, stop };
}
