import type { VNode } from "preact";
import type { MoveParts, Point, View } from "@/core/api";
import { pure } from "@/ui/pure";
import { useGeometry } from "./geometry";

/** Each kind of ring has its own size or shape, so that colour is never the only cue. */
const RADII = {
  target: 15,
  left: 22,
  taken: 27,
  arrived: 42,
  selected: 42,
  capturable: 42,
  awaited: 36,
  hint: 44,
  threat: 30,
} as const;

export const Ring = pure(({ at, kind }: { at: Point; kind: keyof typeof RADII }): VNode => {
  const { x, y } = useGeometry().placeOf(at);
  return (
    <g class="ring" data-kind={kind} transform={`translate(${x} ${y})`}>
      <circle r={RADII[kind]} />
      {(kind === "taken" || kind === "capturable") && <path d="M-11-11 11 11M11-11-11 11" />}
      {kind === "threat" && <path d="M0-15V3M0 15v.1" />}
    </g>
  );
});

/** The parts of a move, if it is legal in a view. A step stands for itself with any capture. */
export function partsIn({ moves }: View, move: string | undefined): MoveParts | undefined {
  const closing = moves.find(({ step }) => step === move);
  return (
    moves.find(({ text }) => text === move) ?? (closing && { ...closing, text: closing.step, capture: null })
  );
}

/** The answer to a hint. While a capture is owed, only that is left to show. */
export function Hint({ move, view }: { move: string | undefined; view: View }): VNode | null {
  const parts = partsIn(view, move);
  if (view.action !== "capture") return parts ? <Arrow {...parts} /> : null;
  return parts?.capture ? <Ring at={parts.capture} kind="hint" /> : null;
}

interface ArrowProps {
  from?: Point | null;
  to: Point;
  capture?: Point | null;
  opacity?: number;
}

/** A suggested move: an arrow, or a ring for a placement, and a cross on what it takes. */
export function Arrow({ from, to, capture, opacity }: ArrowProps): VNode {
  const geometry = useGeometry();
  const [start, end] = [geometry.placeOf(from ?? to), geometry.placeOf(to)];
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
