/** What to keep when a backup and this browser both hold something. Neither's work is lost. */
import type { LessonProgress } from "../learn/course";
import type { Ticket } from "../online/tickets";
import type { PuzzleProgress } from "../puzzles/rating";
import { type SavedStudy, STUDY_KEY } from "./stored";

/** Of two copies of a game or study, the one changed last, at a revision that open tabs will give way to. */
export function newer<T extends { revision: number; updated: number }>(brought: T, here: T | undefined): T {
  if (!here) return brought;
  return brought.updated > here.updated
    ? { ...brought, revision: Math.max(brought.revision, here.revision + 1) }
    : here;
}

function furthest(brought: LessonProgress, here: LessonProgress): LessonProgress {
  const further = Object.entries(brought.steps).filter(([id, done]) => done > (here.steps[id] ?? 0));
  return { ...here, steps: { ...here.steps, ...Object.fromEntries(further) } };
}

/** Every result, and the rating that rests on more of them. */
function allResults(brought: PuzzleProgress, here: PuzzleProgress): PuzzleProgress {
  const [less, more] =
    Object.keys(brought.results).length > Object.keys(here.results).length
      ? [here, brought]
      : [brought, here];
  return { ...more, results: { ...less.results, ...more.results } };
}

/** The value to store under a key of `things`. */
export function joined(key: string, brought: unknown, here: unknown): unknown {
  if (!here) return brought;
  if (key.startsWith(STUDY_KEY)) return newer(brought as SavedStudy, here as SavedStudy);
  if (key === "lessons") return furthest(brought as LessonProgress, here as LessonProgress);
  if (key === "puzzles") return allResults(brought as PuzzleProgress, here as PuzzleProgress);
  // What remains are the secrets of online games. A seat held here is never given up.
  return (here as Ticket).side ? here : brought;
}
