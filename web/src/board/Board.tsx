import type { ComponentChildren, VNode } from "preact";
import type { Point, View } from "../api";
import { wordsOf } from "../i18n";
import { dragged, pointer, watchForDrag } from "./drag";
import { shadeOf } from "./geometry";
import { Ring } from "./marks";
import { Picture, Stone } from "./Picture";
import { type PointState, Points } from "./Points";
import type { Table } from "./table";

/** Lets a press on a piece, or on the hand (`null`), become a drag if that piece may move. */
export function pickUp(table: Table, from: Point | null, event: PointerEvent): void {
  const view = table.shown.peek()?.view;
  if (!view || !table.host.mayMove(view) || !view.steps.some((step) => step.from === from)) return;
  watchForDrag(event, {
    from,
    shade: shadeOf(view.turn, view.rules.preset),
    onLift: () => table.select(from),
    onDrop: (to) => table.drop(from, to),
  });
}

function Carried(): VNode | null {
  if (!dragged.value) return null;
  return (
    <div class="carried" style={{ left: `${pointer.value.x}px`, top: `${pointer.value.y}px` }}>
      <Stone shade={dragged.value.shade} />
    </div>
  );
}

interface Props {
  table: Table;
  /** An earlier position to show in place of the table's, and what a tap on it does. */
  earlier?: { view: View; onTap: () => void };
  /** More marks, in the picture's units. */
  children?: ComponentChildren;
}

/** A board to play on. */
export function Board({ table, earlier, children }: Props): VNode {
  const view = earlier?.view ?? table.shown.value?.view;
  if (!view) return <div class="board" />;
  const live = !earlier && table.host.mayMove(view);
  const selected = live ? table.selected.value : null;
  const steps = live ? view.steps : [];
  const targets = steps.filter((step) => step.from === selected).map((step) => step.to);
  const capturable = live ? view.capturable : [];
  const stateOf = (point: Point): PointState => {
    if (point === selected) return "selected";
    if (targets.includes(point)) return "target";
    if (capturable.includes(point)) return "capturable";
    return steps.some((step) => step.from === point) ? "movable" : "plain";
  };
  const { rules, pieces, last } = view;
  return (
    <div class="board" data-action={view.action}>
      <Picture
        rules={rules}
        pieces={pieces}
        last={last}
        lifted={dragged.value?.from}
        dropped={!!dragged.value}
      >
        {selected && <Ring at={selected} kind="selected" />}
        {targets.map((point) => (
          <Ring key={point} at={point} kind="target" />
        ))}
        {capturable.map((point) => (
          <Ring key={point} at={point} kind="capturable" />
        ))}
        {children}
      </Picture>
      <Points
        pieces={pieces}
        words={wordsOf(rules.preset)}
        stateOf={stateOf}
        onTap={earlier?.onTap ?? ((point) => table.tap(point))}
        onPress={(point, event) => live && pickUp(table, point, event)}
        onEscape={() => table.select(null)}
      />
      <Carried />
    </div>
  );
}
