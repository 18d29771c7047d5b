/** A tree of moves in the order in which it is read: each variation straight after the move that it replaces. */
import type { StudyNode } from "@/core/api";
import { childrenOf } from "@/model/study/tree";

export interface Entry {
  /** The move's index in the tree. */
  node: number;
  /** How many variations it stands within. */
  depth: number;
  /** Whether it opens a variation, or takes its line up again after one. */
  startsRow: boolean;
}

export function layOut(nodes: StudyNode[]): Entry[] {
  const [children, entries] = [childrenOf(nodes), [] as Entry[]];
  // Each task is a move with the others that were tried in its place. The last is done first.
  const tasks = [{ moves: children.get(null) ?? [], depth: 0, startsRow: true }];
  for (let task = tasks.pop(); task; task = tasks.pop()) {
    const { moves, depth, startsRow } = task;
    const [node, ...others] = moves;
    if (node === undefined) continue;
    entries.push({ node, depth, startsRow });
    tasks.push({ moves: children.get(node) ?? [], depth, startsRow: others.length > 0 });
    for (const other of others.reverse()) tasks.push({ moves: [other], depth: depth + 1, startsRow: true });
  }
  return entries;
}
