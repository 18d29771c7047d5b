import type { VNode } from "preact";
import { t } from "../i18n";
import { formatTime } from "./clock";

const LOW_MS = 20_000;

export function ClockFace({ ms }: { ms: number }): VNode {
  return (
    <span
      class="clock"
      role="timer"
      aria-label={t("time-left", { time: formatTime(ms) })}
      data-low={ms < LOW_MS}
    >
      {formatTime(ms)}
    </span>
  );
}
