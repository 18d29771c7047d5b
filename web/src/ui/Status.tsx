import type { VNode } from "preact";

export interface StatusText {
  /** What to do now, or how the game ended. */
  line: string;
  /** Why, or what else matters. */
  note?: string;
  tone?: "refusal" | "ending";
  /** Said first, to screen readers alone: what others see happen on the board. */
  spoken?: string;
}

/** The one status line. Its height is fixed, and screen readers announce its changes. */
export function Status({ line, note, tone, spoken }: StatusText): VNode {
  return (
    <div class="status" role="status" data-tone={tone}>
      {spoken && <span class="unseen">{spoken} </span>}
      <strong>{line}</strong> {note && <span>{note}</span>}
    </div>
  );
}
