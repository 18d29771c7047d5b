/** What to keep when a backup and this browser both hold something. Neither's work is lost. */
import type { LessonProgress } from "../learn/course";
import type { Ticket } from "../online/tickets";
import type { PuzzleProgress } from "../puzzles/rating";

export interface Copy {
  id: string;
  revision: number;
  updated: number;
}

export interface Shelf<T> {
  get(id: string): Promise<T | undefined>;
  put(value: T): Promise<unknown>;
}

/**
 * Stores a game or study. Of two copies, one that `holds` all of the other stands for both. If each has something
 * of its own, the one brought is kept beside, and the answer is `true`.
 */
export async function bring<T extends Copy>(
  brought: T,
  shelf: Shelf<T>,
  holds: (one: T, other: T) => boolean,
): Promise<boolean> {
  for (let copy = 1; ; copy++) {
    const id = copy === 1 ? brought.id : `${brought.id}~${copy}`;
    const here = await shelf.get(id);
    const holdsAll = !here || holds(brought, here);
    if (here && holds(here, brought) && !(holdsAll && brought.updated > here.updated)) return false;
    if (!holdsAll) continue;
    // Open tabs give way to a higher revision.
    await shelf.put({ ...brought, id, revision: Math.max(brought.revision, (here?.revision ?? 0) + 1) });
    return copy > 1 && !here;
  }
}

export function furthest(brought: LessonProgress, here: LessonProgress): LessonProgress {
  const further = Object.entries(brought.steps).filter(([id, done]) => done > (here.steps[id] ?? 0));
  return { ...here, steps: { ...here.steps, ...Object.fromEntries(further) } };
}

/** Every result, and the rating that rests on more of them. */
export function allResults(brought: PuzzleProgress, here: PuzzleProgress): PuzzleProgress {
  const [less, more] =
    Object.keys(brought.results).length > Object.keys(here.results).length
      ? [here, brought]
      : [brought, here];
  const solvedThere = Object.keys(less.results).filter(
    (at) => less.results[at] && more.results[at] === false,
  );
  const finished = [...new Set([...(more.finished ?? []), ...(less.finished ?? []), ...solvedThere])];
  return { ...more, results: { ...less.results, ...more.results }, finished };
}

/** The value to store under a key of `things` that is no study's. */
export function joined(key: string, brought: unknown, here: unknown): unknown {
  if (!here) return brought;
  if (key === "lessons") return furthest(brought as LessonProgress, here as LessonProgress);
  if (key === "puzzles") return allResults(brought as PuzzleProgress, here as PuzzleProgress);
  // What remains are the secrets of online games. A seat held here is never given up.
  return !(here as Ticket).side && (brought as Ticket).side ? brought : here;
}
