import { isUntouched, type SavedGame } from "../play/savedGame";
import { withDatabase, write } from "./db";
import { noteProgress } from "./persistence";

const otherTabs = new BroadcastChannel("merels-games");

/** Calls `listener` with the id of each game that another tab saves. */
export function onSavedElsewhere(listener: (id: string) => void): void {
  otherTabs.addEventListener("message", (event: MessageEvent<string>) => listener(event.data));
}

export function announceSave(id: string): void {
  otherTabs.postMessage(id);
}

export interface Saved {
  game: SavedGame;
  /** Another tab changed the game first, and `game` is its version. */
  overtaken: boolean;
}

/** Saves a change to a game, unless another tab has saved one since `changed.revision`. */
export async function saveGame(changed: SavedGame): Promise<Saved> {
  const game = { ...changed, revision: changed.revision + 1, updated: Date.now() };
  if (!isUntouched(game)) noteProgress();
  const kept = await write(`game:${game.id}`, async (db) => {
    const { store, done } = db.transaction("games", "readwrite");
    const put = async (): Promise<SavedGame> => {
      const stored = await store.get(game.id);
      if (stored && stored.revision > changed.revision) return stored;
      await store.put(game);
      return game;
    };
    return (await Promise.all([put(), done]))[0];
  });
  if (kept === game) announceSave(game.id);
  return { game: kept ?? game, overtaken: !!kept && kept !== game };
}

/** Saves a running clock. That is no new revision, and gives way to one. */
export async function saveClock({ id, revision, clock }: SavedGame): Promise<void> {
  await withDatabase(async (db) => {
    const { store, done } = db.transaction("games", "readwrite");
    const put = (stored?: SavedGame): unknown =>
      stored?.revision === revision && store.put({ ...stored, clock });
    await Promise.all([store.get(id).then(put), done]);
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
  await write(`game:${id}`, (db) => {
    const { store, done } = db.transaction("games", "readwrite");
    const remove = (stored?: SavedGame): unknown => stored && stored.revision <= revision && store.delete(id);
    return Promise.all([store.get(id).then(remove), done]);
  });
}
