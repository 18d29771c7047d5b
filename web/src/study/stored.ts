/** Studies on this device. */
import type { Study } from "../api";
import { randomSeed } from "../play/savedGame";
import { loadThing, updateThing, withDatabase } from "../store/db";

export const STUDY_KEY = "study:";

/** A study as it is stored. A change to this shape needs a new version. */
export interface SavedStudy extends Study {
  version: 1;
  id: string;
  /** Rises with each save, which is how a tab notices another's. */
  revision: number;
  updated: number;
}

function newId(): string {
  return `${Date.now().toString(36)}-${randomSeed().toString(36)}`;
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

export function loadStudy(id: string): Promise<SavedStudy | undefined> {
  return loadThing<SavedStudy>(STUDY_KEY + id);
}

/** Saves a study. If another tab has saved it since, both are kept, and this one gets a new id. */
export async function saveStudy(study: SavedStudy): Promise<SavedStudy> {
  const mine = { ...study, revision: study.revision + 1, updated: Date.now() };
  const kept = await updateThing<SavedStudy>(STUDY_KEY + study.id, (stored) =>
    stored && stored.revision > study.revision ? stored : mine,
  );
  return kept && kept !== mine ? saveStudy(createStudy(study)) : mine;
}

/** Every study, the last changed first. */
export async function allStudies(): Promise<SavedStudy[]> {
  const range = IDBKeyRange.bound(STUDY_KEY, `${STUDY_KEY}\uffff`);
  const studies = (await withDatabase((db) => db.getAll("things", range))) as SavedStudy[] | undefined;
  return (studies ?? []).sort((a, b) => b.updated - a.updated);
}

export async function deleteStudy(id: string): Promise<void> {
  await withDatabase((db) => db.delete("things", STUDY_KEY + id));
}
