/** The browser's database: a key-value store in two parts, whose connection may close at any time. */
import { type IDBPDatabase, openDB } from "idb";
import { t } from "@/core/i18n";
import { dismiss, pin } from "@/core/notices";
import { pause } from "@/core/platform/pause";

/** `games` is keyed by each value's `id`, and indexed by its `updated`. `things` holds all else, under any key. */
export const STORES = ["games", "things"] as const;
export type StoreName = (typeof STORES)[number];
export type Database = IDBPDatabase;
type Work<T> = (db: Database) => Promise<T>;

const VERSION = 1;
/** The waits before each new try. A phone closes the connection of a tab that is out of sight. */
const RETRY_MS = [0, 100, 400];
/** Errors that a new connection does not cure. */
const LASTING = ["QuotaExceededError", "SecurityError", "VersionError"];
const OWED_RETRY_MS = 3000;

let opened: Promise<Database> | undefined;
let warned = false;
/** For each key, the latest write until it has worked. */
const owed = new Map<string, Work<unknown>>();

function open(): Promise<Database> {
  return openDB("merels", VERSION, {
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
  if (!warned) pin(t("trouble-storage"));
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
  else if (owed.delete(key) && owed.size === 0 && warned) {
    dismiss(t("trouble-storage"));
    warned = false;
  }
  return written;
}
