import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { t } from "../i18n";
import type { SavedGame } from "../play/savedGame";
import { pause } from "../ui/pause";
import { dismiss, warn } from "../ui/toasts";
import { noteProgress } from "./persistence";

interface Schema extends DBSchema {
  games: { key: string; value: SavedGame; indexes: { updated: number } };
  /** Everything else that is kept, such as progress. Each value carries its own version. */
  things: { key: string; value: unknown };
}

export type Database = IDBPDatabase<Schema>;
type Work<T> = (db: Database) => Promise<T>;

const VERSION = 1;
/** The waits before each new try. A phone closes the connection of a tab that is out of sight. */
const RETRY_MS = [0, 100, 400];
/** Errors that a new connection does not cure. */
const LASTING = ["QuotaExceededError", "SecurityError", "VersionError"];
const OWED_RETRY_MS = 3000;

let opened: Promise<Database> | undefined;
let warned = false;
/** For each key, the latest write if that has failed. */
const owed = new Map<string, Work<unknown>>();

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

/** Runs `work` on the database. If storage fails even when opened anew, the page says so and gives `undefined`. */
export async function withDatabase<T>(work: Work<T>): Promise<T | undefined> {
  for (let tries = 0; ; tries++) {
    let connection: Promise<Database> | undefined;
    try {
      opened ??= open();
      connection = opened;
      return await work(await connection);
    } catch (error) {
      if (opened === connection) opened = undefined;
      connection?.then((db) => db.close()).catch(() => {});
      const wait = RETRY_MS[tries];
      if (wait === undefined || LASTING.includes((error as Error | null)?.name ?? "")) break;
      if (wait > 0) await pause(wait);
    }
  }
  warnOfStorage();
  return undefined;
}

/** Writes what `key` names. A write that fails is tried again until it works or a later one replaces it. */
export async function write<T extends {}>(key: string, work: Work<T>): Promise<T | undefined> {
  owed.set(key, work);
  const written = await withDatabase(work);
  if (owed.get(key) !== work) return written;
  if (written === undefined) setTimeout(() => owed.get(key) === work && write(key, work), OWED_RETRY_MS);
  else if (owed.delete(key) && owed.size === 0) dismiss(t("trouble-storage"));
  return written;
}

/** A stored value; `null` if there is none, and `undefined` if that cannot be known. */
export function loadThing<T>(key: string): Promise<T | null | undefined> {
  return withDatabase(async (db) => ((await db.get("things", key)) ?? null) as T | null);
}

/** Changes a stored value in one transaction, so that another tab's change is not lost. */
export function updateThing<T extends {}>(
  key: string,
  change: (stored: T | undefined) => T,
): Promise<T | undefined> {
  noteProgress();
  return write(key, async (db) => {
    const { store, done } = db.transaction("things", "readwrite");
    const put = async (): Promise<T> => {
      const value = change((await store.get(key)) as T | undefined);
      await store.put(value, key);
      return value;
    };
    return (await Promise.all([put(), done]))[0];
  });
}

/** Every thing whose key begins with `prefix`. */
export async function thingsUnder<T>(prefix: string): Promise<T[]> {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  return ((await withDatabase((db) => db.getAll("things", range))) ?? []) as T[];
}

/** Deletes a thing, unless what is stored turns out to be worth keeping. */
export async function deleteThing<T>(key: string, keep: (stored: T) => boolean = () => false): Promise<void> {
  await write(key, async (db) => {
    const { store, done } = db.transaction("things", "readwrite");
    const remove = async (): Promise<unknown> => {
      const stored = (await store.get(key)) as T | undefined;
      return stored && !keep(stored) && store.delete(key);
    };
    return Promise.all([remove(), done]);
  });
}
