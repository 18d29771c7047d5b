import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Point, Side } from "../api";
import type { Words } from "../i18n";
import { CELL, nextPoint, POINTS, SIZE, type Spot, spotOf } from "./geometry";

const ARROWS: Record<string, Spot> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const percent = (units: number): string => `${(100 * units) / SIZE}%`;

export type PointState = "selected" | "target" | "capturable" | "movable" | "plain";

interface Props {
  pieces: Partial<Record<Point, Side>>;
  words: Words;
  stateOf: (point: Point) => PointState;
  onTap: (point: Point) => void;
  onPress?: (point: Point, event: PointerEvent) => void;
  onEscape?: () => void;
}

/** The 24 named controls that lie over the picture. They are one tab stop; arrow keys move among them. */
export function Points({ pieces, words, stateOf, onTap, onPress, onEscape }: Props): VNode {
  const [focused, setFocused] = useState<Point>("a7");
  const onKeyDown = (event: KeyboardEvent, point: Point): void => {
    if (event.key === "Escape") onEscape?.();
    const direction = ARROWS[event.key];
    if (!direction || event.altKey) return;
    event.preventDefault();
    const board = (event.currentTarget as HTMLElement).parentElement;
    board?.querySelector<HTMLElement>(`[data-point="${nextPoint(point, direction)}"]`)?.focus();
  };
  return (
    <fieldset class="points" aria-label={words("board")}>
      {POINTS.map((point) => (
        <button
          key={point}
          type="button"
          data-point={point}
          data-piece={pieces[point]}
          data-state={stateOf(point)}
          aria-label={words("point", { point, piece: pieces[point] ?? "none", state: stateOf(point) })}
          tabIndex={point === focused ? 0 : -1}
          style={{ left: percent(spotOf(point).x - CELL / 2), top: percent(spotOf(point).y - CELL / 2) }}
          onClick={() => onTap(point)}
          onFocus={() => setFocused(point)}
          onKeyDown={(event) => onKeyDown(event, point)}
          onPointerDown={(event) => onPress?.(point, event)}
        />
      ))}
    </fieldset>
  );
}
