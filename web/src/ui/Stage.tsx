import "./stage.css";
import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Badge } from "./Badge";
import { Notices } from "./Notices";

/** Whether a stage is on the screen. It shows the app's notices itself, where they cover nothing. */
export const hasStage = signal(false);

interface Props {
  /** The screen's name, for screen readers. */
  title: string;
  board: ComponentChildren;
  /** Bars of one fixed height, above and below the board on a phone. */
  top?: ComponentChildren;
  bottom?: ComponentChildren;
  /** The panel: below the board on a phone, beside it on a wide screen. */
  children: ComponentChildren;
  /** The buttons of a turn. With these, a stage has a phone's whole screen, so they include a way out. */
  foot?: ComponentChildren;
  /** How the game has ended for the player, which turns the panel into a result sheet. */
  result?: string;
  /** Whether the panel holds what must be seen at once, for which a phone's board gives up some room. */
  crowded?: boolean;
}

/** The layout of every screen with a board. The board's place depends on the window alone. */
export function Stage({ title, board, top, bottom, children, foot, result, crowded }: Props): VNode {
  // The header makes room for a board.
  useLayoutEffect(() => {
    const { dataset } = document.documentElement;
    dataset.stage = foot ? "whole" : "part";
    hasStage.value = true;
    return () => {
      delete dataset.stage;
      hasStage.value = false;
    };
  }, [!foot]);
  return (
    <div
      class="stage"
      data-players={!!bottom || undefined}
      data-result={result}
      data-crowded={crowded || undefined}
    >
      <h1 class="unseen">{title}</h1>
      {top && <div class="stage-top">{top}</div>}
      <div class="stage-board">{board}</div>
      {bottom && <div class="stage-bottom">{bottom}</div>}
      <div class="stage-panel">
        <Badge />
        <Notices />
        {children}
        {foot && <div class="stage-foot">{foot}</div>}
      </div>
    </div>
  );
}
