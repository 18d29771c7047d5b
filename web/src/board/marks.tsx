import type { VNode } from "preact";
import type { Point, View } from "../api";
import { spotOf } from "./geometry";

/** Each kind of ring has its own size or shape, so that colour is never the only cue. */
const RADII = {
  target: 15,
  left: 22,
  taken: 27,
  arrived: 42,
  selected: 42,
  capturable: 42,
  hint: 44,
  threat: 30,
} as const;

export function Ring({ at, kind }: { at: Point; kind: keyof typeof RADII }): VNode {
  const { x, y } = spotOf(at);
  return (
    <g class="ring" data-kind={kind} transform={`translate(${x} ${y})`}>
      <circle r={RADII[kind]} />
      {(kind === "taken" || kind === "capturable") && <path d="M-11-11 11 11M11-11-11 11" />}
      {kind === "threat" && <path d="M0-15V3M0 15v.1" />}
    </g>
  );
}

export interface MoveParts {
  from: Point | null;
  to: Point;
  capture: Point | null;
}

/** Splits a move as the core writes it: `d6`, `d6-d7`, `d6-d7xa1`. */
export function partsOf(move: string): MoveParts {
  const [step = "", capture = null] = move.split("x");
  return { from: step.length > 2 ? step.slice(0, 2) : null, to: step.slice(-2), capture } as MoveParts;
}

/** The answer to a hint. While a capture is owed, only that is left to show. */
export function Hint({ move, view }: { move: string; view: View }): VNode | null {
  const { capture } = partsOf(move);
  if (view.action !== "capture") return <Arrow move={move} />;
  return capture && <Ring at={capture} kind="hint" />;
}

/** A suggested move: an arrow, or a ring for a placement, and a cross on what it takes. */
export function Arrow({ move, opacity }: { move: string; opacity?: number }): VNode {
  const { from, to, capture } = partsOf(move);
  const [start, end] = [spotOf(from ?? to), spotOf(to)];
  const tip = Math.hypot(end.x - start.x, end.y - start.y) - 4;
  const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
  return (
    <g opacity={opacity}>
      {from ? (
        <path
          class="arrow"
          transform={`translate(${start.x} ${start.y}) rotate(${angle})`}
          d={`M18-7H${tip - 36}V-21L${tip} 0 ${tip - 36} 21V7H18z`}
        />
      ) : (
        <Ring at={to} kind="hint" />
      )}
      {capture && <Ring at={capture} kind="capturable" />}
    </g>
  );
}
