import "./player.css";
import type { ComponentChildren, VNode } from "preact";
import type { Side, View } from "../api";
import { wordsOf } from "../i18n";
import { pickUp } from "./Board";
import { other, type Shade, shadeOf } from "./geometry";
import { Stone } from "./Picture";
import type { Table } from "./table";

function Pile({ count, shade, label }: { count: number; shade: Shade; label: string }): VNode {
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
}

interface Props {
  table: Table;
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
export function PlayerBar({ table, view, side, name, detail, active, children }: Props): VNode {
  const { preset } = view.rules;
  const words = wordsOf(preset);
  const [hand, taken] = [view.hands[side], view.lost[other(side)]];
  const own = shadeOf(side, preset);
  return (
    <section class="player" data-side={side} data-active={active} aria-label={words(side)}>
      <Stone shade={own} />
      <p class="player-name">
        <strong>{name}</strong> {detail}
      </p>
      {children}
      <p class="player-pieces">
        <span class="hand" onPointerDown={(event) => active && pickUp(table, null, event)}>
          {hand > 0 && <Pile count={hand} shade={own} label={words("in-hand", { count: hand })} />}
          {hand === 0 &&
            words("on-board", { count: Object.values(view.pieces).filter((s) => s === side).length })}
        </span>
        {taken > 0 && (
          <span class="taken">
            <Pile
              count={taken}
              shade={shadeOf(other(side), preset)}
              label={words("taken", { count: taken })}
            />
          </span>
        )}
      </p>
    </section>
  );
}
