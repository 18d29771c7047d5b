/** Everything that this browser keeps, as one file. */
import * as v from "valibot";
import { t } from "@/core/i18n";
import { Trouble } from "@/core/notices";
import { datedName, saveFile } from "@/core/platform/files";
import { hasIds, type Kind } from "@/core/storage/Collection";
import { STORES, type StoreName, withDatabase } from "@/core/storage/database";
import { noteProgress } from "@/core/storage/persistence";
import { DRILLS } from "./drills";
import { GAME, type SavedGame } from "./game/schema";
import { announceSave } from "./game/store";
import { LADDER_PROGRESS, recordResults } from "./ladderProgress";
import { LESSON_PROGRESS } from "./lessonProgress";
import { PLAYER } from "./player";
import { PUZZLE_PROGRESS } from "./puzzleProgress";
import { SEEKER, TICKET } from "./seats";
import { mergeSettings, readSettings, type Settings, settings } from "./settings";
import { originalId } from "./shapes";
import { ACTIVITY } from "./streak";
import { STUDY } from "./study/schema";

const FORMAT = "merels-backup";
/** Version 1 differs only in the versions of what it holds. */
const VERSION = 2;
export const MOST_BACKUP_BYTES = 256 << 20;

/** Every stored kind. */
const KINDS: Kind<object>[] = [
  GAME,
  STUDY,
  TICKET,
  SEEKER,
  PLAYER,
  LESSON_PROGRESS,
  PUZZLE_PROGRESS,
  LADDER_PROGRESS,
  DRILLS,
  ACTIVITY,
];

const HEAD = v.object({ format: v.literal(FORMAT), version: v.number() });
const BODY = v.object({
  games: v.array(v.looseObject({ id: v.string() })),
  things: v.record(v.string(), v.unknown()),
  settings: v.looseObject({}),
});

export interface Item {
  kind: Kind<object>;
  key: string;
  value: object;
}

export interface Backup {
  items: Item[];
  settings: Settings;
}

function itemOf(store: string, key: string, stored: unknown): Item | null {
  const kind = KINDS.find(
    (each) => each.store === store && (hasIds(each) ? key.startsWith(each.key) : key === each.key),
  );
  const value = kind?.read(stored);
  const isInPlace = kind && value && (!("id" in value) || key === kind.key + value.id);
  return isInPlace ? { kind, key, value } : null;
}

export async function saveBackup(): Promise<void> {
  const stores = await withDatabase((db) => {
    const reading = db.transaction(STORES);
    const itemsOf = async (name: StoreName): Promise<Item[]> => {
      const store = reading.objectStore(name);
      const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return keys.flatMap((key, index) => itemOf(name, String(key), values[index]) ?? []);
    };
    return Promise.all(STORES.map(itemsOf));
  });
  if (!stores) throw new Trouble(t("backup-no-storage"));
  const [games = [], things = []] = stores;
  const file = {
    format: FORMAT,
    version: VERSION,
    games: games.map(({ value }) => value),
    things: Object.fromEntries(things.map(({ key, value }) => [key, value])),
    settings: settings.peek(),
  };
  saveFile(
    datedName("merels-backup", "json"),
    new Blob([JSON.stringify(file)], { type: "application/json" }),
  );
}

/** Reads a backup, or says why the text is none. */
export function readBackup(text: string): Backup {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    throw new Trouble(t(text.includes(FORMAT) ? "backup-damaged" : "backup-foreign"));
  }
  if (!v.is(HEAD, file)) throw new Trouble(t("backup-foreign"));
  if (file.version > VERSION) throw new Trouble(t("backup-newer"));
  if (!v.is(BODY, file)) throw new Trouble(t("backup-damaged"));
  const checked = (store: string, key: string, stored: unknown): Item => {
    const item = itemOf(store, key, stored);
    if (!item) throw new Trouble(t("backup-damaged.part", { part: key.slice(0, 60) }));
    return item;
  };
  const games = file.games.map((game) => checked("games", game.id, game));
  const things = Object.entries(file.things).map(([key, value]) => checked("things", key, value));
  return { items: [...games, ...things], settings: readSettings(file.settings) };
}

export interface Shelf {
  get(key: string): Promise<unknown>;
  put(value: object, key: string): Promise<unknown>;
  /** The keys that begin with this. */
  keysFrom(start: string): Promise<string[]>;
}

/** Stores an item. If it cannot be merged with any copy that is here, it is kept beside them, and this says so. */
export async function bring({ kind, key, value }: Item, shelf: Shelf): Promise<boolean> {
  const original = originalId(key);
  const keys = (await shelf.keysFrom(original)).filter((each) => originalId(each) === original);
  const at = (place: string): object =>
    "id" in value ? { ...value, id: place.slice(kind.key.length) } : value;
  const merging = keys.map(async (place) => {
    const here = kind.read(await shelf.get(place));
    return { place, here, merged: here ? kind.merge(at(place), here) : at(place) };
  });
  const copies = await Promise.all(merging);
  if (copies.some(({ here, merged }) => merged === here)) return false;
  const fitting = copies.find(({ merged }) => merged);
  let place = fitting?.place ?? original;
  for (let copy = 2; !fitting && keys.includes(place); copy++) place = `${original}~${copy}`;
  await shelf.put(fitting?.merged ?? at(place), place);
  return !fitting && keys.length > 0;
}

/**
 * Adds what a backup holds to what is here, and takes its settings. All or nothing. Gives the number of games and
 * studies that had changed in both places, and are now here twice.
 */
export async function restore(backup: Backup): Promise<number> {
  // The results of the games that are here are counted before a backup's can take their place.
  await recordResults([]);
  const doubled = await withDatabase(async (db) => {
    const writing = db.transaction(STORES, "readwrite");
    const bringAll = async (): Promise<number> => {
      let count = 0;
      for (const item of backup.items) {
        const store = writing.objectStore(item.kind.store);
        const put: Shelf["put"] = (value, key) => store.put(value, store.keyPath ? undefined : key);
        const keysFrom: Shelf["keysFrom"] = async (start) =>
          (await store.getAllKeys(IDBKeyRange.bound(start, `${start}\uffff`))).map(String);
        count += Number(await bring(item, { get: (key) => store.get(key), put, keysFrom }));
      }
      return count;
    };
    return (await Promise.all([bringAll(), writing.done]))[0];
  });
  if (doubled === undefined) throw new Trouble(t("backup-no-storage"));
  const games = backup.items.filter(({ kind }) => kind === GAME).map(({ value }) => value as SavedGame);
  for (const { id } of games) announceSave(id);
  await recordResults(games);
  mergeSettings(backup.settings);
  noteProgress();
  return doubled;
}
