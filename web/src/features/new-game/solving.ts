/** Solving a game on the computer that serves the page. */
import { signal } from "@preact/signals";
import type { SolveState } from "@/core/api";
import { askOnce } from "@/core/api/http";
import { t } from "@/core/i18n";
import { mention } from "@/core/notices";
import { pause } from "@/core/platform/pause";
import { forgetTablebases } from "@/widgets/evaluation/tablebase";

const POLL_MS = 1000;

/** What the server last said, and of which rules. */
export const solveState = signal<{ rules: string; known: SolveState } | null>(null);

let latest = 0;

/** Gives a command, or only asks. While the solver works this goes on asking, also once the dialog has closed. */
export async function followSolver(rules: string, command?: "start" | "stop"): Promise<void> {
  const turn = ++latest;
  let known: SolveState = JSON.parse(await askOnce("api/solve", JSON.stringify({ rules, command })));
  while (turn === latest) {
    const wasSolving = solveState.peek()?.rules === rules && solveState.peek()?.known.state === "solving";
    solveState.value = { rules, known };
    if (known.state === "solved" && (wasSolving || command === "start")) {
      forgetTablebases();
      mention(t("solve.done"));
    }
    if (known.state !== "solving") return;
    await pause(POLL_MS);
    known = await askOnce("api/solve", JSON.stringify({ rules })).then(JSON.parse, () => known);
  }
}
