import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";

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
