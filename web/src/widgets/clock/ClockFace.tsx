import "./clock.css";
import type { VNode } from "preact";
import { t } from "@/core/i18n";

const LOW_MS = 20_000;

/** `4:07`, or `0:08.3` in the last ten seconds. */
export function formatTime(ms: number): string {
  if (ms < 9900) return `0:0${(Math.ceil(ms / 100) / 10).toFixed(1)}`;
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** A side's time: what it had `left`, less what it has `used` since. */
export function ClockFace({ left, used }: { left: number; used: number }): VNode {
  const ms = Math.max(0, left - used);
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
