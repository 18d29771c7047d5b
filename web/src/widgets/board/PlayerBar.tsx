import "./player.css";
import type { ComponentChildren, VNode } from "preact";
import type { Shade, Side, View } from "@/core/api";
import { wordsOf } from "@/core/i18n";
import { other } from "@/model/side";
import { pure } from "@/ui/pure";
import { pickUp } from "./Board";
import type { BoardController } from "./BoardController";
import { Stone } from "./Picture";

const Pile = pure(({ count, shade, label }: { count: number; shade: Shade; label: string }): VNode => {
  return (
    <>
      <span class="pile">
        {Array.from({ length: count }, (_, index) => (
          <Stone key={index} shade={shade} />
        ))}
      </span>
      {label}
    </>
  );
});

interface Props {
  controller: BoardController;
  view: View;
  side: Side;
  name: string;
  detail?: ComponentChildren;
  /** Whether the game waits for this side. */
  active: boolean;
  /** A clock. */
  children?: ComponentChildren;
}

/** A player's name, hand and captured pile. A piece can be dragged from the hand. */
export function PlayerBar({ controller, view, side, name, detail, active, children }: Props): VNode {
  const { shades } = view.rules;
  const words = wordsOf(view.rules);
  const [hand, taken] = [view.hands[side], view.lost[other(side)]];
  const own = shades[side];
  return (
    <section class="player" data-side={side} data-active={active} aria-label={words(side)}>
      <Stone shade={own} />
      <p class="player-name">
        <strong>
          <bdi>{name}</bdi>
        </strong>{" "}
        {detail}
      </p>
      {children}
      <p class="player-pieces">
        <span class="hand" onPointerDown={(event) => active && pickUp(controller, null, event)}>
          {hand > 0 && <Pile count={hand} shade={own} label={words("in-hand", { count: hand })} />}
          {hand === 0 &&
            words("on-board", { count: Object.values(view.pieces).filter((s) => s === side).length })}
        </span>
        {taken > 0 && (
          <span class="taken">
            <Pile count={taken} shade={shades[other(side)]} label={words("taken", { count: taken })} />
          </span>
        )}
      </p>
    </section>
  );
}
