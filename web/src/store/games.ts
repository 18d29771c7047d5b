import type { SavedGame } from "../play/savedGame";
import { withDatabase } from "./db";

const otherTabs = new BroadcastChannel("merels-games");

/** Calls `listener` with the id of each game that another tab saves. */
export function onSavedElsewhere(listener: (id: string) => void): void {
  otherTabs.addEventListener("message", (event: MessageEvent<string>) => listener(event.data));
}

export interface Saved {
  game: SavedGame;
  /** Another tab changed the game first, and `game` is its version. */
  overtaken: boolean;
}

/** Saves a change to a game, unless another tab has saved one since `changed.revision`. */
export async function saveGame(changed: SavedGame): Promise<Saved> {
  const game = { ...changed, revision: changed.revision + 1, updated: Date.now() };
  const newer = await withDatabase(async (db) => {
    const { store, done } = db.transaction("games", "readwrite");
    const write = async (): Promise<SavedGame | undefined> => {
      const stored = await store.get(game.id);
      if (stored && stored.revision > changed.revision) return stored;
      await store.put(game);
      return undefined;
    };
    return (await Promise.all([write(), done]))[0];
  });
  // With the first move there is something to lose, so ask the browser never to clear it for space.
  if (game.revision === 2) void navigator.storage?.persist?.();
  if (!newer) otherTabs.postMessage(game.id);
  return { game: newer ?? game, overtaken: newer !== undefined };
}

/** Saves a running clock. That is no new revision, and gives way to one. */
export async function saveClock({ id, revision, clock }: SavedGame): Promise<void> {
  await withDatabase(async (db) => {
    const { store, done } = db.transaction("games", "readwrite");
    const stored = await store.get(id);
    await Promise.all([stored?.revision === revision && store.put({ ...stored, clock }), done]);
  });
}

export function loadGame(id: string): Promise<SavedGame | undefined> {
  return withDatabase((db) => db.get("games", id));
}

export function latestGame(): Promise<SavedGame | undefined> {
  return withDatabase(async (db) => {
    const cursor = await db.transaction("games").store.index("updated").openCursor(null, "prev");
    return cursor?.value;
  });
}

/** Every game, the last played first. */
export async function allGames(): Promise<SavedGame[]> {
  const games = await withDatabase((db) => db.getAll("games"));
  return (games ?? []).sort((a, b) => b.updated - a.updated);
}

/** Deletes a game, unless another tab has changed it since. */
export async function deleteGame({ id, revision }: SavedGame): Promise<void> {
  await withDatabase(async (db) => {
    const { store, done } = db.transaction("games", "readwrite");
    const stored = await store.get(id);
    await Promise.all([stored && stored.revision <= revision && store.delete(id), done]);
  });
}
