import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { LastMove, Point, Rulebook, Side } from "../api";
import { optionOf, POINTS, pathThrough, type Shade, SIZE, shadeOf, spotOf } from "./geometry";
import { Ring } from "./marks";

const lines = (...paths: string[]): string =>
  paths.map((path) => pathThrough(path.split(" ") as Point[])).join("");
const SQUARES = ["a7 g7 g1 a1 a7", "b6 f6 f2 b2 b6", "c5 e5 e3 c3 c5"];
const STRAIGHTS = lines(...SQUARES, "d7 d5", "d3 d1", "a4 c4", "e4 g4");
const DIAGONALS = lines("a7 c5", "g7 e5", "a1 c3", "g1 e3");

/** The bare board. Diagonals that make no mill are dotted. */
function Wood({ diagonals }: { diagonals: string | undefined }): VNode {
  const grooves = (
    <>
      <path d={STRAIGHTS} />
      {diagonals !== "none" && <path d={DIAGONALS} class={diagonals === "moves" ? "dotted" : undefined} />}
      <path class="hollows" d={POINTS.map((point) => `${pathThrough([point])}h0`).join("")} />
    </>
  );
  return (
    <g>
      <rect width={SIZE} height={SIZE} fill="url(#wood)" />
      <use href="#grain" />
      <rect class="bevel" x="2" y="2" width={SIZE - 4} height={SIZE - 4} rx="20" />
      <g class="groove-light" transform="translate(1 2)">
        {grooves}
      </g>
      <g class="groove">{grooves}</g>
      <g class="coordinates">
        {[..."abcdefg"].map((file, index) => (
          <g key={file}>
            <text x={spotOf("a1").x + 100 * index} y={SIZE - 11}>
              {file}
            </text>
            <text x="18" y={spotOf("a1").y + 7 - 100 * index}>
              {index + 1}
            </text>
          </g>
        ))}
      </g>
    </g>
  );
}

interface PieceProps {
  at: Point;
  shade: Shade;
  /** Where it comes from as it appears. */
  from?: Point | null;
  state?: "lifted" | "taken";
}

function Piece({ at, shade, from, state }: PieceProps): VNode {
  const { x, y } = spotOf(at);
  const origin = from && spotOf(from);
  const arrival = origin
    ? { "--from": `translate(${origin.x - x}px, ${origin.y - y}px)`, "--seen": 1 }
    : undefined;
  return (
    <g transform={`translate(${x} ${y})`}>
      <use class="piece" data-state={state} href={`#${shade}-stone`} style={arrival} />
    </g>
  );
}

export interface PictureProps {
  rules: Rulebook;
  pieces: Partial<Record<Point, Side>>;
  last?: LastMove | null;
  /** The lines to light up, if not the mills that the last move closed. */
  mills?: Point[][];
  /** A piece that is being dragged. */
  lifted?: Point | null;
  /** The last move was dragged, so its piece is already there. */
  dropped?: boolean;
  /** What the picture shows, if no controls lie over it to say so. */
  label?: string;
  /** Marks to draw over the pieces. */
  children?: ComponentChildren;
}

/** The board and its pieces, with the last move, the mill that it closed and the piece that it took. */
export function Picture({
  rules,
  pieces,
  last,
  mills = last?.mills,
  lifted,
  dropped,
  label,
  children,
}: PictureProps): VNode {
  const diagonals = optionOf(rules, "diagonals");
  const wood = useMemo(() => <Wood diagonals={diagonals} />, [diagonals]);
  const stones = POINTS.flatMap((at) => {
    const side = pieces[at];
    if (!side) return [];
    const from = last?.to === at ? (dropped ? at : last.from) : undefined;
    const state = lifted === at ? "lifted" : undefined;
    return <Piece key={at + side} at={at} shade={shadeOf(side, rules.preset)} from={from} state={state} />;
  });
  return (
    <svg class="picture" viewBox={`0 0 ${SIZE} ${SIZE}`} role="img" aria-label={label} aria-hidden={!label}>
      {wood}
      <g>
        {mills?.map((mill) => (
          <path key={mill.join()} class="mill" d={pathThrough(mill)} />
        ))}
        {last?.from && <Ring at={last.from} kind="left" />}
        {last && <Ring at={last.to} kind="arrived" />}
        {last?.capture && <Ring at={last.capture} kind="taken" />}
      </g>
      <g>
        {last?.capture && (
          <Piece
            key={last.to + last.capture}
            at={last.capture}
            shade={shadeOf(last.side, rules.preset) === "light" ? "dark" : "light"}
            state="taken"
          />
        )}
      </g>
      <g>{stones}</g>
      {children}
    </svg>
  );
}

/** One piece on its own, as large as the text around it. */
export function Stone({ shade }: { shade: Shade }): VNode {
  return (
    <svg class="stone" viewBox="-38 -38 76 76" aria-hidden="true">
      <use href={`#${shade}-stone`} />
    </svg>
  );
}
