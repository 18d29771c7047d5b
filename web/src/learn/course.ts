/** The lessons, and how far the learner has come in them. docs/learning.md describes their data. */

import messages from "#messages/lessons.ftl?raw";
import data from "../../../data/lessons.json";
import type { Point } from "../api";
import { addMessages } from "../i18n";
import { FIRST_GAME } from "../play/savedGame";
import { startGame } from "../play/start";
import { go } from "../shell/router";
import { loadThing, updateThing } from "../store/db";
import { changeSettings } from "../store/settings";
import { furthest } from "../study/join";

addMessages(messages);

export interface LessonTurn {
  /** Its words are the message `turn-<id>`. */
  id: string;
  right: Record<string, string | null>;
  /** For wrong moves with an answer of their own, that attribute of the message. */
  wrong?: Record<string, string>;
  /** For each attribute that names Black's answer, the points on which that lands. */
  answers?: Record<string, Point[]>;
  /** What the right moves lead to, and the best that any other does. */
  claim?: { right: string; others: string };
  /** Points to ring. */
  marks?: Point[];
}

export interface Step {
  start?: string;
  moves?: string[];
  turns: LessonTurn[];
}

export interface Lesson {
  /** Its title is the message `lesson-<id>`. */
  id: string;
  part: "rules" | "strategy";
  rules?: string;
  steps: Step[];
}

export const LESSONS = data as unknown as Lesson[];

export interface LessonProgress {
  version: 1;
  /** How many steps of each lesson are done. */
  steps: Record<string, number>;
}

const KEY = "lessons";
const NONE: LessonProgress = { version: 1, steps: {} };

/** The steps done since the page was opened, which hold even if storage fails. */
let thisVisit = NONE;

export async function loadProgress(): Promise<LessonProgress> {
  return furthest(thisVisit, (await loadThing<LessonProgress>(KEY)) ?? NONE);
}

export async function saveSteps({ id }: Lesson, done: number): Promise<void> {
  thisVisit = furthest({ ...NONE, steps: { [id]: done } }, thisVisit);
  await updateThing<LessonProgress>(KEY, (stored = NONE) => furthest(thisVisit, stored));
}

export function isFinished({ id, steps }: Lesson, progress: LessonProgress): boolean {
  return (progress.steps[id] ?? 0) >= steps.length;
}

export async function playWithCoach(): Promise<void> {
  if (!(await startGame(FIRST_GAME))) return;
  changeSettings({ coach: true });
  go("play");
}
