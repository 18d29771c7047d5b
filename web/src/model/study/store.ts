/** Keeping studies. */
import type { Study } from "@/core/api";
import { Collection } from "@/core/storage/Collection";
import { noteProgress } from "@/core/storage/persistence";
import { createStudy, holdsAllOf, type SavedStudy, STUDY } from "./schema";

const studies = new Collection(STUDY);

export async function loadStudy(id: string): Promise<SavedStudy | null> {
  return (await studies.get(id)) ?? null;
}

/** Saves a study. If another tab has added to it since, both are kept, and this one gets a new id. */
export async function saveStudy(study: SavedStudy): Promise<SavedStudy> {
  noteProgress();
  const mine = { ...study, revision: study.revision + 1, updated: Date.now() };
  const kept = await studies.update(study.id, (stored) => {
    if (!stored || stored.revision <= study.revision) return mine;
    return holdsAllOf(mine, stored) ? Object.assign(mine, { revision: stored.revision + 1 }) : stored;
  });
  return kept === mine ? mine : saveStudy(createStudy(study));
}

/** Every study, the last changed first. */
export async function allStudies(): Promise<SavedStudy[]> {
  return (await studies.all()).sort((a, b) => b.updated - a.updated);
}

export function deleteStudy(id: string): Promise<void> {
  return studies.delete(id);
}

/** The stored study that is the same as this one, or else a new one, which is saved unless it is empty. */
export async function adopt(study: Study): Promise<SavedStudy> {
  const isSame = (stored: SavedStudy): boolean =>
    stored.nodes.length === study.nodes.length && holdsAllOf(stored, study) && holdsAllOf(study, stored);
  const fresh = createStudy(study);
  return (
    (await allStudies()).find(isSame) ?? (study.nodes.length > 0 || study.start ? saveStudy(fresh) : fresh)
  );
}
