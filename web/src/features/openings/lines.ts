/** The lines in data/openings.json. docs/learning.md describes them. */
import data from "#data/openings.json";
import type { GameSpec, Outcome, Sentence } from "@/core/api";
import type { LessonProgress } from "@/model/lessonProgress";
import { settings } from "@/model/settings";

export interface LineTurn {
  right: string;
  reply: string | null;
  /** The other moves that do as well. */
  also: string[];
  /** What the learner has before it. */
  holds: Outcome;
  /** In a lost position: how many replies to the right move keep the win, and of how many. */
  resistance?: [number, number];
}

export const KINDS = ["likeliest", "best", "resistance", "trap"] as const;

export interface Line {
  rules: string;
  kind: (typeof KINDS)[number];
  /** The moves before the learner's first. */
  given: string[];
  turns: LineTurn[];
  outcome: Outcome;
  trap?: { reason: Sentence; better: string; had: Outcome; percent: number };
}

const BOOKS = data as unknown as { rules: string; lines: Omit<Line, "rules">[] }[];

/** The lines that are proved under these rules. If there are none, those of the usual rules. */
export function linesUnder(wanted = settings.peek().choices.rules): Line[] {
  const { rules = "", lines = [] } = BOOKS.find(({ rules }) => rules === wanted) ?? BOOKS[0] ?? {};
  return lines.map((line) => ({ ...line, rules }));
}

/** The moves that tell a line from the others of its kind. */
export function movesOf({ kind, given, turns }: Line): string[] {
  return kind === "resistance" ? [...given, turns[0]?.right ?? ""] : given;
}

export function queryOf(line: Line): Record<string, string> {
  return { rules: line.rules, kind: line.kind, moves: movesOf(line).join(" ") };
}

/** Its name among the lessons' progress, where one step is to have been shown it, and two to have known it. */
export function idOf(line: Line): string {
  return Object.values(queryOf(line)).join(" ");
}

export function isKnown(line: Line, { steps }: LessonProgress): boolean {
  return (steps[idOf(line)] ?? 0) >= 2;
}

export function gameOf({ rules, given }: Line): GameSpec {
  return { rules, moves: given };
}
