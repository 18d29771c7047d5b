import type { Point, Preset, Rulebook, Side } from "../api";

/** The distance between rows in the picture's units, and the picture's width and height. */
export const CELL = 100;
export const SIZE = 740;
const MARGIN = (SIZE - 6 * CELL) / 2;

/** The 24 points, row by row from the top. */
export const POINTS = "a7 d7 g7 b6 d6 f6 c5 d5 e5 a4 b4 c4 e4 f4 g4 c3 d3 e3 b2 d2 f2 a1 d1 g1".split(
  " ",
) as Point[];

export interface Spot {
  x: number;
  y: number;
}

export function spotOf(point: Point): Spot {
  return { x: MARGIN + CELL * "abcdefg".indexOf(point.charAt(0)), y: MARGIN + CELL * (7 - Number(point[1])) };
}

/** An SVG path through points. */
export function pathThrough(points: readonly Point[]): string {
  return `M${points
    .map(spotOf)
    .map(({ x, y }) => `${x} ${y}`)
    .join("L")}`;
}

/** The nearest point in a direction, keeping to the row or column where there is one in it. */
export function nextPoint(from: Point, direction: Spot): Point {
  const origin = spotOf(from);
  const cost = (point: Point): number => {
    const [dx, dy] = [spotOf(point).x - origin.x, spotOf(point).y - origin.y];
    const ahead = dx * direction.x + dy * direction.y;
    return ahead > 0 ? ahead + 10 * Math.abs(dx * direction.y + dy * direction.x) : Infinity;
  };
  return POINTS.reduce((best, point) => (cost(point) < cost(best) ? point : best), from);
}

export function other(side: Side): Side {
  return side === "white" ? "black" : "white";
}

export type Shade = "light" | "dark";

/** The colour of a side's pieces. In Morabaraba the first player has the dark ones. */
export function shadeOf(side: Side, preset: Preset): Shade {
  return (side === "white") === (preset === "morabaraba") ? "dark" : "light";
}

export function optionOf(rules: Rulebook, name: string): string | undefined {
  return rules.options.find((option) => option.name === name)?.value;
}
