import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { createInterface } from "node:readline";
import sirv from "sirv";

export const MERELS = process.env.MERELS ?? "../target/release/merels";

export interface Running {
  url: string;
  stop: () => Promise<void>;
}

/** Starts `merels serve`, on a free port unless the arguments name one. */
export async function startServer(args = ["--port", "0"], program = MERELS): Promise<Running> {
  const child = spawn(program, ["serve", ...args], { stdio: ["ignore", "pipe", "ignore"] });
  const exited = once(child, "exit");
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  const url = /http:\S+/.exec(line)?.[0];
  if (!url) throw new Error(`merels did not start: ${line}`);
  const stop = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  return { url, stop };
}

export const SITE = "../target/dist/site";

/** Serves the offline app as a plain static host would, under a sub-path. */
export async function hostSite(folder = SITE): Promise<Running> {
  const files = sirv(folder, { dev: true });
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
