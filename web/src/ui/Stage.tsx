import "./stage.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

interface Props {
  /** The screen's name, for screen readers. */
  title: string;
  board: ComponentChildren;
  /** Bars of one fixed height, above and below the board on a phone. */
  top?: ComponentChildren;
  bottom?: ComponentChildren;
  /** The panel: below the board on a phone, beside it on a wide screen. */
  children: ComponentChildren;
}

/** The layout of every screen with a board. The board's place depends on the window alone. */
export function Stage({ title, board, top, bottom, children }: Props): VNode {
  // In a small window the header makes room for a board.
  useLayoutEffect(() => {
    document.documentElement.toggleAttribute("data-stage", true);
    return () => void document.documentElement.toggleAttribute("data-stage", false);
  }, []);
  return (
    <div class="stage" data-players={!!bottom || undefined}>
      <h1 class="unseen">{title}</h1>
      {top && <div class="stage-top">{top}</div>}
      <div class="stage-board">{board}</div>
      {bottom && <div class="stage-bottom">{bottom}</div>}
      <div class="stage-panel">{children}</div>
    </div>
  );
}
