/** The tree of a study's moves. Every change gives a new list, in which each move comes after its parent. */
import type { GameSpec, Side, Study, StudyNode } from "@/core/api";

/** A place in the tree: after the move with this index, or at the start. */
export type Cursor = number | null;

/** A tree, and a place in it. */
export interface TreeCursor {
  nodes: StudyNode[];
  cursor: Cursor;
}

/** The moves that follow each place, the main line first. */
export function childrenOf(nodes: StudyNode[]): Map<Cursor, number[]> {
  const children = new Map<Cursor, number[]>();
  nodes.forEach(({ parent }, index) => {
    if (!children.get(parent)?.push(index)) children.set(parent, [index]);
  });
  return children;
}

/** The moves from the start to `cursor`. */
export function pathTo(nodes: StudyNode[], cursor: Cursor): number[] {
  const path: number[] = [];
  for (let at = cursor; at !== null; at = nodes[at]?.parent ?? null) path.push(at);
  return path.reverse();
}

/** The path to `cursor`, and the main line on from there. From the start, that is the game itself. */
export function lineThrough(nodes: StudyNode[], cursor: Cursor): number[] {
  const line = pathTo(nodes, cursor);
  nodes.forEach(({ parent }, index) => {
    if (parent === (line.at(-1) ?? null)) line.push(index);
  });
  return line;
}

export function gameAlong({ rules, start, nodes }: Study, path: number[]): GameSpec {
  return { rules, start, moves: path.flatMap((index) => nodes[index]?.played ?? []) };
}

const NO_NOTES = { intro: "", marks: [], comment: "" };

/**
 * Plays `moves`, made by `sides`, from a place. Those that the tree already has are followed. If the main line
 * `hasEnded`, it does not grow: play after its last move goes into a variation that repeats that move.
 */
export function addMoves(
  { nodes, cursor }: TreeCursor,
  moves: string[],
  sides: Side[],
  hasEnded = false,
): TreeCursor {
  const [grown, children] = [[...nodes], childrenOf(nodes)];
  const end = hasEnded ? lineThrough(nodes, null).at(-1) : undefined;
  const follow = (parent: Cursor, played: string, side: Side, except?: number): number =>
    children.get(parent)?.find((child) => child !== except && nodes[child]?.played === played) ??
    grown.push({ parent, played, side, notes: NO_NOTES }) - 1;
  let at = cursor;
  moves.forEach((played, index) => {
    const last = at === end && nodes[end];
    if (last) at = follow(last.parent, last.played, last.side, end);
    at = follow(at, played, sides[index] ?? "white");
  });
  return { nodes: grown.length > nodes.length ? grown : nodes, cursor: at };
}

/** Makes the path to the cursor the whole main line. Any moves after it become a variation. */
export function endAt(place: TreeCursor): StudyNode[] {
  const { nodes, cursor } = promote(place);
  const last = cursor !== null && nodes[cursor];
  if (!last || !nodes.some(({ parent }) => parent === cursor)) return nodes;
  // The main line stands first, so the repeated move goes straight after it, and the later moves go up by one.
  const shifted = (parent: Cursor): Cursor => (parent !== null && parent >= cursor ? parent + 1 : parent);
  const later = nodes.slice(cursor + 1).map((node) => ({ ...node, parent: shifted(node.parent) }));
  return [...nodes.slice(0, cursor + 1), { ...last, notes: NO_NOTES }, ...later];
}

/** The moves with these indices, in this order. */
function rearrange(nodes: StudyNode[], order: number[], cursor: Cursor): TreeCursor {
  const moved = new Map<Cursor, number>(order.map((old, index) => [old, index]));
  const kept = order.flatMap((old) => nodes[old] ?? []);
  return {
    nodes: kept.map((node) => ({ ...node, parent: moved.get(node.parent) ?? null })),
    cursor: moved.get(cursor) ?? null,
  };
}

/** Makes the path to the cursor the main line. */
export function promote({ nodes, cursor }: TreeCursor): TreeCursor {
  return rearrange(nodes, [...new Set([...pathTo(nodes, cursor), ...nodes.keys()])], cursor);
}

/** Takes away the move at the cursor, and all that follow it. */
export function prune({ nodes, cursor }: TreeCursor): TreeCursor {
  const gone = new Set([cursor]);
  nodes.forEach(({ parent }, index) => {
    if (gone.has(parent)) gone.add(index);
  });
  const order = [...nodes.keys()].filter((index) => !gone.has(index));
  return rearrange(nodes, order, cursor === null ? null : (nodes[cursor]?.parent ?? null));
}
