/** Studies on this device. */
import type { Study } from "../api";
import { newId } from "../play/savedGame";
import { deleteThing, loadThing, thingsUnder, updateThing } from "../store/db";

export const STUDY_KEY = "study:";

/** A study as it is stored. A change to this shape needs a new version. */
export interface SavedStudy extends Study {
  version: 1;
  id: string;
  /** Rises with each save, which is how a tab notices another's. */
  revision: number;
  updated: number;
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
  return (await thingsUnder<SavedStudy>(STUDY_KEY)).sort((a, b) => b.updated - a.updated);
}

export function deleteStudy(id: string): Promise<void> {
  return deleteThing(STUDY_KEY + id);
}
