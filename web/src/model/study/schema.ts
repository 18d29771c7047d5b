/** A study on this device, as it is stored: a game with its variations and notes. */
import * as v from "valibot";
import type { GameEnd, GameResult, Notes, Study, StudyNode } from "@/core/api";
import { newId } from "@/core/platform/random";
import type { Kind } from "@/core/storage/Collection";
import { count, fuller, id, readerOf, side } from "@/model/shapes";
import { type Cursor, childrenOf, gameAlong, lineThrough } from "./tree";

export const RESULTS = ["1-0", "1/2-1/2", "0-1"] as const;

const NODE = v.object({
  parent: v.nullable(count),
  played: v.string(),
  side,
  notes: v.object({ intro: v.string(), marks: v.array(count), comment: v.string() }),
});

const SCHEMA = v.object({
  version: v.literal(1),
  id,
  /** Rises with each save, which is how a tab notices another's. */
  revision: count,
  updated: v.number(),
  rules: v.string(),
  start: v.nullable(v.string()),
  tags: v.array(v.tuple([v.string(), v.string()])),
  comment: v.string(),
  result: v.nullable(v.picklist(RESULTS)),
  nodes: v.pipe(
    v.array(NODE),
    v.check((nodes) => nodes.every(({ parent }, index) => (parent ?? -1) < index)),
  ),
  /** The game's result and moves, while another line stands in for them as the main one. */
  played: v.optional(v.object({ result: v.picklist(RESULTS), moves: v.string() })),
});
export type SavedStudy = v.InferOutput<typeof SCHEMA>;

export const STUDY: Kind<SavedStudy> = {
  store: "things",
  key: "study:",
  read: readerOf(SCHEMA),
  merge: fuller<SavedStudy>(holdsAllOf),
};

/** A game's end as a record's result. One that was called off has none. */
export function resultOf(end: GameEnd | null): GameResult | null {
  if (!end || end.reason === "aborted") return null;
  return end.winner ? (end.winner === "white" ? "1-0" : "0-1") : "1/2-1/2";
}

const mainMoves = (study: Study): string[] => gameAlong(study, lineThrough(study.nodes, null)).moves;

/** The study with another tree. A result belongs to the game that was played, and to no other main line. */
export function withNodes(study: SavedStudy, nodes: StudyNode[]): SavedStudy {
  const played = study.result ? { result: study.result, moves: mainMoves(study).join(" ") } : study.played;
  const changed = { ...study, nodes };
  return played?.moves === mainMoves(changed).join(" ")
    ? { ...changed, result: played.result, played: undefined }
    : { ...changed, result: null, played };
}

function saysAllOf(notes: Notes, other: Notes): boolean {
  const hasMarks = other.marks.every((mark) => notes.marks.includes(mark));
  return hasMarks && notes.intro.includes(other.intro) && notes.comment.includes(other.comment);
}

/** Whether `study` has every move, note and tag of `other`, so that it can stand for both. */
export function holdsAllOf(study: Study, other: Study): boolean {
  const [children, main] = [childrenOf(study.nodes), mainMoves(study)];
  // For each move of `other`, where the same line stands in `study`. It may stand there twice.
  const places = new Map<Cursor, Cursor[]>([[null, [null]]]);
  const hasMove = ({ parent, played, notes }: StudyNode, index: number): boolean => {
    const next = places.get(parent)?.flatMap((at) => children.get(at) ?? []) ?? [];
    const same = next.filter((at) => study.nodes[at]?.played === played);
    places.set(index, same);
    return same.some((at) => study.nodes[at] && saysAllOf(study.nodes[at].notes, notes));
  };
  return (
    study.rules === other.rules &&
    study.start === other.start &&
    (!other.result || other.result === study.result) &&
    study.comment.includes(other.comment) &&
    other.tags.every(([name]) => tagOf(study, name).includes(tagOf(other, name))) &&
    mainMoves(other).every((move, ply) => main[ply] === move) &&
    other.nodes.every(hasMove)
  );
}

export function emptyStudy(rules: string, start: string | null = null): Study {
  return { rules, start, tags: [], comment: "", result: null, nodes: [] };
}

export function createStudy(study: Study, id = newId()): SavedStudy {
  return { ...study, version: 1, id, revision: 0, updated: Date.now() };
}

/** The value of a tag, unless it says only that it is unknown. */
export function tagOf({ tags }: Study, name: string): string {
  const value = tags.find(([known]) => known.toLowerCase() === name.toLowerCase())?.[1] ?? "";
  return /^[?.\s]*$/.test(value) ? "" : value;
}
