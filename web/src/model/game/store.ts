/** Keeping games, so that two tabs cannot overwrite each other or move twice. */
import { Collection } from "@/core/storage/Collection";
import { withDatabase } from "@/core/storage/database";
import { Outbox } from "@/core/storage/outbox";
import { noteProgress } from "@/core/storage/persistence";
import { GAME, type SavedGame } from "./schema";

const games = new Collection(GAME);
const CHANNEL = "merels-games";

/** A save that has begun. The database drops one that the page does not live to finish, and this does not. */
const unfinished = new Outbox<unknown>("game");

let latest: SavedGame | undefined;
let finishing: Promise<unknown> | undefined;
let channel: BroadcastChannel | undefined;

/** Without this, a tab learns of another's moves when it comes into sight or tries one of its own. */
function otherTabs(): BroadcastChannel | undefined {
  if (typeof BroadcastChannel === "function") channel ??= new BroadcastChannel(CHANNEL);
  return channel;
}

/** Calls `listener` whenever another tab may have saved this game, until `signal` aborts. */
export function onSavedElsewhere(id: string, listener: () => void, signal: AbortSignal): void {
  otherTabs()?.addEventListener("message", ({ data }) => data === id && listener(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden || listener(), { signal });
}

export function announceSave(id: string): void {
  otherTabs()?.postMessage(id);
}

/** A changed game at the revision that it will be saved as. */
export function revised(changed: SavedGame): SavedGame {
  return { ...changed, revision: changed.revision + 1, updated: Date.now() };
}

/** Saves a revised game and gives it back. If another tab has saved that revision first, it gives theirs. */
export async function saveGame(game: SavedGame): Promise<SavedGame> {
  if (game.begun) noteProgress();
  void finishLastSave();
  unfinished.write(game);
  latest = game;
  const kept = await put(game);
  if (latest === game) unfinished.write(null);
  if (kept === game) announceSave(game.id);
  return kept;
}

function put(game: SavedGame): Promise<SavedGame> {
  return games.update(game.id, (stored) => (stored && stored.revision >= game.revision ? stored : game));
}

/** Finishes, once, the save that the last page left unfinished. Everything that reads games waits for this. */
function finishLastSave(): Promise<unknown> {
  if (finishing) return finishing;
  const left = GAME.read(unfinished.read());
  finishing = left ? put(left).then(() => latest || unfinished.write(null)) : Promise.resolve();
  return finishing;
}

/** Saves a running clock. That is no new revision, and gives way to one. */
export async function saveClock({ id, revision, clock }: SavedGame): Promise<void> {
  await withDatabase((db) => {
    const { store, done } = db.transaction(GAME.store, "readwrite");
    const put = (stored: SavedGame | null): unknown =>
      stored?.revision === revision && store.put({ ...stored, clock });
    return Promise.all([store.get(id).then(GAME.read).then(put), done]);
  });
}

export async function loadGame(id: string): Promise<SavedGame | null> {
  await finishLastSave();
  return (await games.get(id)) ?? null;
}

/** The game that was played last, if a person has moved in it and it goes on. Those that nobody began are passed. */
export async function latestUnfinished(): Promise<SavedGame | null> {
  await finishLastSave();
  const latest = await withDatabase(async (db) => {
    let cursor = await db.transaction(GAME.store).store.index("updated").openCursor(null, "prev");
    while (cursor && !GAME.read(cursor.value)?.begun) cursor = await cursor.continue();
    return cursor && GAME.read(cursor.value);
  });
  return latest && !latest.outcome ? latest : null;
}

/** Every game in which a person has moved, the last played first. */
export async function playedGames(): Promise<SavedGame[]> {
  await finishLastSave();
  return (await games.all()).filter(({ begun }) => begun).sort((a, b) => b.updated - a.updated);
}

/** Deletes a game, unless another tab has changed it since. */
export function deleteGame({ id, revision }: SavedGame): Promise<void> {
  return games.delete(id, (stored) => stored.revision > revision);
}

/** Deletes a game unless a person has moved in it. */
export async function discardUnplayed(id: string): Promise<void> {
  await finishLastSave();
  return games.delete(id, ({ begun }) => begun);
}

/** Notes that a game still in progress has been seen on the analysis board. */
export async function markAnalysed(game: SavedGame): Promise<void> {
  if (!game.outcome && !game.helped) await saveGame(revised({ ...game, helped: true }));
}
