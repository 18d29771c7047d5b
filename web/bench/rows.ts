import { readFileSync } from "node:fs";
import type { Reporter, TestCase, TestResult } from "@playwright/test/reporter";

export const input = (name: string) => readFileSync(`../target/bench/${name}`, "utf8");
export const game = (name: string) => ({ rules: "twelve", moves: input(`${name}.txt`).split(" ") });

export function print(where: string, job: string, ms: number) {
  console.log(`| ${where} | ${job} | ${ms < 1000 ? `${ms.toFixed(1)}ms` : `${(ms / 1000).toFixed(1)}s`} |`);
}

export function percentile(times: number[], percent: number) {
  return times.toSorted((a, b) => a - b)[Math.floor(((times.length - 1) * percent) / 100)];
}

export async function timed(work: () => unknown) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Repeats a job for half a second, and prints its median. */
export async function row(where: string, job: string, work: () => unknown) {
  const times = [];
  while (times.reduce((sum, ms) => sum + ms, 0) < 500) times.push(await timed(work));
  print(where, job, percentile(times, 50));
}

/** Passes the rows on, and adds nothing unless a job fails. */
export default class Rows implements Reporter {
  onStdOut(text: string | Buffer) {
    process.stdout.write(text);
  }

  onTestEnd({ title }: TestCase, { error }: TestResult) {
    if (error) console.error(title, error.message);
  }

  onError({ message }: { message?: string }) {
    console.error(message);
  }
}
