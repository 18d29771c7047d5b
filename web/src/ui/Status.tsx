import "./status.css";
import type { ComponentChildren, VNode } from "preact";

export interface StatusText {
  /** What has just happened. */
  event?: string;
  /** Screen readers have heard the event already. */
  isOld?: boolean;
  /** What to do now, or how the game ended. */
  line: string;
  /** Why, or what else matters. */
  note?: string;
  tone?: "refusal" | "ending";
  /** Said first, to screen readers alone: what others see happen on the board. */
  spoken?: string;
}

/** The one status line. Screen readers announce its changes. */
export function Status(props: StatusText & { children?: ComponentChildren }): VNode {
  const { event, isOld, line, note, tone, spoken, children } = props;
  return (
    <div class="status" role="status" data-tone={tone}>
      {spoken && <span class="unseen">{spoken} </span>}
      {event && (
        <span class="status-event" aria-hidden={isOld || undefined}>
          {event}{" "}
        </span>
      )}
      <strong>{line}</strong> {note && <span class="status-note">{note}</span>}
      {children}
    </div>
  );
}
