/** Where things lie in the picture of a board. The core says what the board is. */
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Diagram, Point, Rulebook } from "@/core/api";

/** The distance between rows, and from the outer ones to the edge, in the picture's units. */
export const CELL = 100;
const MARGIN = 70;

export interface Coordinates {
  x: number;
  y: number;
}

export class Geometry {
  /** The picture's width and height. */
  readonly size: number;
  /** Row by row from the top. */
  readonly points: Point[];
  private readonly places: Map<Point, Coordinates>;

  constructor(readonly diagram: Diagram) {
    this.size = 2 * MARGIN + CELL * (diagram.files.length - 1);
    this.points = diagram.points.map(({ name }) => name);
    this.places = new Map(
      diagram.points.map(({ name, column, row }) => [name, { x: this.at(column), y: this.at(row) }]),
    );
  }

  /** Where a column or row lies. */
  at(index: number): number {
    return MARGIN + CELL * index;
  }

  placeOf(point: Point): Coordinates {
    return this.places.get(point) ?? { x: 0, y: 0 };
  }

  /** An SVG path through points. */
  pathThrough(points: readonly Point[]): string {
    const places = points.map((point) => this.placeOf(point));
    return `M${places.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  }

  /** The nearest point in a direction, keeping to the row or column where there is one in it. */
  nextPoint(from: Point, direction: Coordinates): Point {
    const origin = this.placeOf(from);
    const cost = (point: Point): number => {
      const [dx, dy] = [this.placeOf(point).x - origin.x, this.placeOf(point).y - origin.y];
      const ahead = dx * direction.x + dy * direction.y;
      return ahead > 0 ? ahead + 10 * Math.abs(dx * direction.y + dy * direction.x) : Infinity;
    };
    return this.points.reduce((best, point) => (cost(point) < cost(best) ? point : best), from);
  }
}

const known = new Map<string, Geometry>();

/** The same object for the same rules, so that what is drawn from it need not be drawn again. */
export function geometryOf({ text, board }: Rulebook): Geometry {
  const geometry = known.get(text) ?? new Geometry(board);
  known.set(text, geometry);
  return geometry;
}

/** A picture gives its geometry to the marks in it. */
export const GeometryContext = createContext<Geometry | null>(null);

export function useGeometry(): Geometry {
  return useContext(GeometryContext) as Geometry;
}
