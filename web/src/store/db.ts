import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { t } from "../i18n";
import type { SavedGame } from "../play/savedGame";
import { warn } from "../ui/toasts";

interface Schema extends DBSchema {
  games: { key: string; value: SavedGame; indexes: { updated: number } };
  /** Everything else that is kept, such as progress. Each value carries its own version. */
  things: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;

const VERSION = 1;
let opened: Promise<Database> | undefined;
let warned = false;

function open(): Promise<Database> {
  return openDB<Schema>("merels", VERSION, {
    upgrade(db) {
      db.createObjectStore("games", { keyPath: "id" }).createIndex("updated", "updated");
      db.createObjectStore("things");
    },
    blocking(_current, _next, event) {
      (event.target as IDBDatabase).close();
    },
  });
}

/** Says, once, that the browser keeps nothing. */
export function warnOfStorage(): void {
  if (!warned) warn(t("trouble-storage"));
  warned = true;
}

/** Runs `work` on the database. If storage fails, the page says so and the result is `undefined`. */
export async function withDatabase<T>(work: (db: Database) => Promise<T>): Promise<T | undefined> {
  try {
    opened ??= open();
    return await work(await opened);
  } catch {
    opened = undefined;
    warnOfStorage();
    return undefined;
  }
}

export function loadThing<T>(key: string): Promise<T | undefined> {
  return withDatabase((db) => db.get("things", key) as Promise<T | undefined>);
}

/** Changes a stored value in one transaction, so that another tab's change is not lost. */
export function updateThing<T>(key: string, change: (stored: T | undefined) => T): Promise<T | undefined> {
  return withDatabase(async (db) => {
    const { store, done } = db.transaction("things", "readwrite");
    const value = change((await store.get(key)) as T | undefined);
    await Promise.all([store.put(value, key), done]);
    return value;
  });
}

/** Every thing whose key begins with `prefix`. */
export async function thingsUnder<T>(prefix: string): Promise<T[]> {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  return ((await withDatabase((db) => db.getAll("things", range))) ?? []) as T[];
}

export async function deleteThing(key: string): Promise<void> {
  await withDatabase((db) => db.delete("things", key));
}
