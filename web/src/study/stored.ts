/** Studies on this device. */
import type { GameResult, Notes, Study, StudyNode } from "../api";
import { newId } from "../play/savedGame";
import { deleteThing, loadThing, thingsUnder, updateThing } from "../store/db";
import { type Cursor, childrenOf, gameAlong, lineThrough } from "./tree";

export const STUDY_KEY = "study:";

/** A study as it is stored. A change to this shape needs a new version. */
export interface SavedStudy extends Study {
  version: 1;
  id: string;
  /** Rises with each save, which is how a tab notices another's. */
  revision: number;
  updated: number;
  /** The game's result and moves, while another line stands in for them as the main one. */
  played?: { result: GameResult; moves: string };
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

export function loadStudy(id: string): Promise<SavedStudy | null | undefined> {
  return loadThing<SavedStudy>(STUDY_KEY + id);
}

/** Saves a study. If another tab has added to it since, both are kept, and this one gets a new id. */
export async function saveStudy(study: SavedStudy): Promise<SavedStudy> {
  const mine = { ...study, revision: study.revision + 1, updated: Date.now() };
  const kept = await updateThing<SavedStudy>(STUDY_KEY + study.id, (stored) => {
    if (!stored || stored.revision <= study.revision) return mine;
    return holdsAllOf(mine, stored) ? Object.assign(mine, { revision: stored.revision + 1 }) : stored;
  });
  return kept && kept !== mine ? saveStudy(createStudy(study)) : mine;
}

/** Every study, the last changed first. */
export async function allStudies(): Promise<SavedStudy[]> {
  return (await thingsUnder<SavedStudy>(STUDY_KEY)).sort((a, b) => b.updated - a.updated);
}

export function deleteStudy(id: string): Promise<void> {
  return deleteThing(STUDY_KEY + id);
}
