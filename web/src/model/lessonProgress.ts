/** How far the learner has come. */
import * as v from "valibot";
import { Collection, type Kind } from "@/core/storage/Collection";
import { noteProgress } from "@/core/storage/persistence";
import { count, readerOf } from "./shapes";

const SCHEMA = v.object({
  version: v.literal(1),
  /** How many steps of each lesson are done. */
  steps: v.record(v.string(), count),
});
export type LessonProgress = v.InferOutput<typeof SCHEMA>;

const NONE: LessonProgress = { version: 1, steps: {} };

function furthest(brought: LessonProgress, here: LessonProgress): LessonProgress {
  const further = Object.entries(brought.steps).filter(([id, done]) => done > (here.steps[id] ?? 0));
  return { ...here, steps: { ...here.steps, ...Object.fromEntries(further) } };
}

export const LESSON_PROGRESS: Kind<LessonProgress> = {
  store: "things",
  key: "lessons",
  read: readerOf(SCHEMA),
  merge: furthest,
};

const progress = new Collection(LESSON_PROGRESS);

export async function loadLessonProgress(): Promise<LessonProgress> {
  return (await progress.get()) ?? NONE;
}

export async function saveSteps(lesson: string, done: number): Promise<void> {
  noteProgress();
  await progress.update("", (stored = NONE) => furthest({ ...NONE, steps: { [lesson]: done } }, stored));
}
