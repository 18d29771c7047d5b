import "./board.css";
import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { LastMove, Point, Rulebook, Shade, Side } from "@/core/api";
import { other } from "@/model/side";
import { pure } from "@/ui/pure";
import { type Geometry, GeometryContext, geometryOf, useGeometry } from "./geometry";
import { GRAIN_SIZE } from "./Materials";
import { Ring } from "./marks";

/** The bare board. Edges that lie on no line of three are dotted. */
function Wood({ geometry }: { geometry: Geometry }): VNode {
  const { size, points, diagram } = geometry;
  const through = (paths: Point[][]): string => paths.map((path) => geometry.pathThrough(path)).join("");
  const grooves = (
    <>
      <path d={through(diagram.lines)} />
      {diagram.bareEdges.length > 0 && <path d={through(diagram.bareEdges)} class="dotted" />}
      <path class="hollows" d={through(points.map((point) => [point, point]))} />
    </>
  );
  return (
    <g>
      <rect width={size} height={size} fill="url(#wood)" />
      <use href="#grain" transform={`scale(${size / GRAIN_SIZE})`} />
      <rect class="bevel" x="2" y="2" width={size - 4} height={size - 4} rx="20" />
      <g class="groove-light" transform="translate(1 2)">
        {grooves}
      </g>
      <g class="groove">{grooves}</g>
      <g class="coordinates">
        {diagram.files.map((file, column) => (
          <text key={file} x={geometry.at(column)} y={size - 11}>
            {file}
          </text>
        ))}
        {diagram.ranks.map((rank, row) => (
          <text key={rank} x="18" y={geometry.at(row) + 7}>
            {rank}
          </text>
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

const Piece = pure(({ at, shade, from, state }: PieceProps): VNode => {
  const geometry = useGeometry();
  const { x, y } = geometry.placeOf(at);
  const origin = from && geometry.placeOf(from);
  const arrival = origin
    ? { "--from": `translate(${origin.x - x}px, ${origin.y - y}px)`, "--seen": 1 }
    : undefined;
  return (
    <g transform={`translate(${x} ${y})`}>
      <use class="piece" data-state={state} href={`#${shade}-stone`} style={arrival} />
    </g>
  );
});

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
export function Picture(props: PictureProps): VNode {
  const { rules, pieces, last, mills = last?.mills, lifted, dropped, label, children } = props;
  const geometry = geometryOf(rules);
  const wood = useMemo(() => <Wood geometry={geometry} />, [geometry]);
  const move = last?.parts;
  const stones = geometry.points.flatMap((at) => {
    const side = pieces[at];
    if (!side) return [];
    const from = move?.to === at ? (dropped ? at : move.from) : undefined;
    const state = lifted === at ? "lifted" : undefined;
    return <Piece key={at + side} at={at} shade={rules.shades[side]} from={from} state={state} />;
  });
  const { size } = geometry;
  return (
    <svg class="picture" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} aria-hidden={!label}>
      <GeometryContext.Provider value={geometry}>
        {wood}
        <g>
          {mills?.map((mill) => (
            <path key={mill.join()} class="mill" d={geometry.pathThrough(mill)} />
          ))}
          {move?.from && <Ring at={move.from} kind="left" />}
          {move && <Ring at={move.to} kind="arrived" />}
          {move?.capture && <Ring at={move.capture} kind="taken" />}
        </g>
        <g>
          {last && move?.capture && (
            <Piece key={move.text} at={move.capture} shade={rules.shades[other(last.side)]} state="taken" />
          )}
        </g>
        <g>{stones}</g>
        {children}
      </GeometryContext.Provider>
    </svg>
  );
}

/** One piece on its own, as large as the text around it. */
export const Stone = pure(
  ({ shade }: { shade: Shade }): VNode => (
    <svg class="stone" viewBox="-38 -38 76 76" aria-hidden="true">
      <use href={`#${shade}-stone`} />
    </svg>
  ),
);
