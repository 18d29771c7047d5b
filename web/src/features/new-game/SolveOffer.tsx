import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Rulebook } from "@/core/api";
import { t } from "@/core/i18n";
import { report } from "@/core/notices";
import { rulesName } from "@/widgets/rules/names";
import { followSolver, solveState } from "./solving";

const minutesOf = (seconds: number): number => Math.max(1, Math.round(seconds / 60));
const tenthsOf = (gigabytes: number): number => Math.max(0.1, gigabytes);

/** Offers to solve a game that has no tables yet, where the server allows that, and shows how far that has come. */
export function SolveOffer({ rules, onSolved }: { rules: Rulebook; onSolved: () => void }): VNode | null {
  const known = solveState.value?.rules === rules.text ? solveState.value.known : undefined;
  // Where the server does not answer there is simply no offer.
  useEffect(() => void followSolver(rules.text).catch(() => {}), [rules.text]);
  useEffect(() => {
    if (known?.state === "solved") onSolved();
  }, [known?.state]);
  const button = (command: "start" | "stop", disabled = false): VNode => (
    <button
      type="button"
      class="button"
      disabled={disabled}
      onClick={() => followSolver(rules.text, command).catch(report)}
    >
      {t(`solve.${command}`)}
    </button>
  );
  if (known?.state === "solving") {
    const { done, seconds, stopping } = known;
    const progress = { percent: Math.floor(100 * done), minutes: minutesOf(seconds ?? 0) };
    const doing = known.rules !== rules.text ? "other" : seconds === null ? "begun" : "progress";
    return (
      <section class="stack solve-offer" aria-label={t("solve")}>
        <progress value={done} aria-label={t("solve")} />
        <p class="note">{t(stopping ? "solve.stopping" : `solve.${doing}`, progress)}</p>
        {button("stop", stopping)}
      </section>
    );
  }
  if (known?.state !== "unsolved") return null;
  const { seconds, memory, disk, failure } = known;
  const needs = { minutes: minutesOf(seconds), memory: tenthsOf(memory), disk: tenthsOf(disk) };
  return (
    <details
      open={!!failure}
      onToggle={({ currentTarget }) => currentTarget.scrollIntoView({ block: "nearest" })}
    >
      <summary>{t("solve")}</summary>
      <div class="stack">
        <p class="note">{t("solve.about", { name: rulesName(rules), ...needs })}</p>
        {failure && <p role="status">{t("solve.failed", { cause: failure })}</p>}
        {button("start")}
      </div>
    </details>
  );
}
