/** Everything that this browser keeps, as one file. */
import { t } from "../i18n";
import { continues, type SavedGame } from "../play/savedGame";
import { withDatabase } from "../store/db";
import { announceSave } from "../store/games";
import { noteProgress } from "../store/persistence";
import { changeSettings, type Settings, settings } from "../store/settings";
import { datedName, download } from "./files";
import { bring, joined, type Shelf } from "./join";
import { holdsAllOf, type SavedStudy, STUDY_KEY } from "./stored";

const FORMAT = "merels-backup";
const VERSION = 1;
export const MOST_BACKUP_BYTES = 256 << 20;

export interface Backup {
  format: typeof FORMAT;
  version: typeof VERSION;
  games: SavedGame[];
  /** Studies and progress, by their keys. */
  things: Record<string, unknown>;
  settings: Settings;
}

export async function saveBackup(): Promise<void> {
  const file = new Blob([JSON.stringify(await makeBackup())], { type: "application/json" });
  download(datedName("merels-backup", "json"), file);
}

async function makeBackup(): Promise<Backup> {
  const stored = await withDatabase(async (db) => {
    const reading = db.transaction(["games", "things"]);
    const things = reading.objectStore("things");
    return Promise.all([reading.objectStore("games").getAll(), things.getAllKeys(), things.getAll()]);
  });
  if (!stored) throw new Error(t("backup-no-storage"));
  const [games, keys, values] = stored;
  const things = Object.fromEntries(keys.map((key, index) => [key, values[index]]));
  return { format: FORMAT, version: VERSION, games, things, settings: settings.peek() };
}

function kindOf(value: unknown): string {
  return Array.isArray(value) ? "array" : value === null ? "null" : typeof value;
}

/** Whether `value` is an object whose fields are of these kinds. */
function fits(value: unknown, kinds: Record<string, string>): boolean {
  const fields = Object.entries(kinds);
  return (
    kindOf(value) === "object" &&
    fields.every(([name, kind]) => kind.includes(kindOf((value as never)[name])))
  );
}

const STORED = { id: "string", revision: "number", updated: "number", rules: "string", start: "string null" };
const GAME = { ...STORED, moves: "array", undone: "array", outcome: "object null", computer: "object null" };
const STUDY = { ...STORED, tags: "array", comment: "string", nodes: "array" };
const NOTES = { intro: "string", marks: "array", comment: "string" };
const PROGRESS: Record<string, Record<string, string>> = {
  lessons: { version: "number", steps: "object" },
  puzzles: { version: "number", rating: "number", results: "object" },
};

function isStudy(value: unknown): boolean {
  const isNode = (node: SavedStudy["nodes"][number], index: number): boolean =>
    fits(node, { played: "string", parent: "number null" }) &&
    fits(node.notes, NOTES) &&
    (node.parent ?? -1) < index;
  return fits(value, STUDY) && (value as SavedStudy).nodes.every(isNode);
}

function isThing(key: string, value: unknown): boolean {
  return key.startsWith(STUDY_KEY) ? isStudy(value) : !PROGRESS[key] || fits(value, PROGRESS[key]);
}

/** Reads a backup, or says why the text is none. */
export function readBackup(text: string): Backup {
  let backup: Backup;
  try {
    backup = JSON.parse(text);
  } catch {
    throw new Error(t(text.includes(FORMAT) ? "backup-damaged" : "backup-foreign"));
  }
  if (backup?.format !== FORMAT) throw new Error(t("backup-foreign"));
  if (backup.version > VERSION) throw new Error(t("backup-newer"));
  const isWhole =
    fits(backup, { games: "array", things: "object", settings: "object" }) &&
    fits(backup.settings, { theme: "string", choices: "object" }) &&
    backup.games.every((game) => fits(game, GAME)) &&
    Object.entries(backup.things).every(([key, value]) => isThing(key, value));
  if (!isWhole) throw new Error(t("backup-damaged"));
  return backup;
}

/**
 * Adds what a backup holds to what is here, and takes its settings. All or nothing. Gives the number of games and
 * studies that had changed in both places, and are now here twice.
 */
export async function restore(backup: Backup): Promise<number> {
  const doubled = await withDatabase(async (db) => {
    const writing = db.transaction(["games", "things"], "readwrite");
    const [games, things] = [writing.objectStore("games"), writing.objectStore("things")];
    const studies: Shelf<SavedStudy> = {
      get: (id) => things.get(STUDY_KEY + id) as Promise<SavedStudy | undefined>,
      put: (study) => things.put(study, STUDY_KEY + study.id),
    };
    const bringAll = async (): Promise<number> => {
      let count = 0;
      for (const game of backup.games) count += Number(await bring(game, games, continues));
      for (const [key, value] of Object.entries(backup.things)) {
        if (key.startsWith(STUDY_KEY)) count += Number(await bring(value as SavedStudy, studies, holdsAllOf));
        else await things.put(joined(key, value, await things.get(key)), key);
      }
      return count;
    };
    return (await Promise.all([bringAll(), writing.done]))[0];
  });
  if (doubled === undefined) throw new Error(t("backup-no-storage"));
  for (const { id } of backup.games) announceSave(id);
  const { houseRules } = settings.peek();
  changeSettings({ ...backup.settings, houseRules: { ...houseRules, ...backup.settings.houseRules } });
  noteProgress();
  return doubled;
}
