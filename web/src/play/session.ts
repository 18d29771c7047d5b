/** The game on the Play screen. Every change is saved before it is shown. */
import { batch, signal } from "@preact/signals";
import { call, type View } from "../api";
import { type Made, Table } from "../board/table";
import { t } from "../i18n";
import { deleteGame, loadGame, onSavedElsewhere, saveGame } from "../store/games";
import { mention } from "../ui/toasts";
import { punch } from "./clock";
import { isUntouched, type SavedGame, specOf } from "./savedGame";

export const current = signal<SavedGame | null>(null);

/** What the side to move has used of its turn. It changes too often to live in `current`. */
export const timeUsed = signal(0);

export const table = new Table({
  mayMove: (view) => !current.value?.outcome && view.turn !== current.value?.computer?.side,
  onMove: record,
  gameId: (): string | undefined => current.peek()?.id,
});

/** The current game with its clock up to date. */
export function snapshot(): SavedGame | null {
  const game = current.peek();
  return game?.clock ? { ...game, clock: { ...game.clock, used: timeUsed.peek() } } : game;
}

async function record({ game: { moves, pending = null }, view }: Made): Promise<void> {
  const game = snapshot();
  const mover = view.last?.side;
  if (!game || !mover) return;
  const clock = game.clock && !pending ? punch(game.clock, game.moves.length, mover) : game.clock;
  const isPersons = mover !== game.computer?.side;
  const begun = isPersons || !isUntouched(game);
  const changed = { ...game, moves, pending, clock, outcome: view.ending, undone: [], begun };
  if ((await commit(changed, view)) && isPersons) mention(t("trouble-other-tab"));
}

/** Saves and shows a game; or, if another tab changed it first, shows that and says so by returning true. */
async function commit(changed: SavedGame, known?: View): Promise<boolean> {
  const view = known ?? (await call("view", specOf(changed)));
  const { game, overtaken } = await saveGame(changed);
  await show(game, overtaken ? undefined : view);
  return overtaken;
}

async function show(game: SavedGame, known?: View): Promise<void> {
  const view = known ?? (await call("view", specOf(game)));
  batch(() => {
    current.value = game;
    timeUsed.value = game.clock?.used ?? 0;
    table.show({ game: specOf(game), view });
  });
}

/** Applies a change to the current game, after any input that is still waiting. `null` changes nothing. */
export async function change(edit: (game: SavedGame, view: View) => SavedGame | null): Promise<void> {
  await table.inTurn(async () => {
    const [game, view] = [snapshot(), table.shown.peek()?.view];
    const changed = game && view && edit(game, view);
    if (changed && (await commit(changed))) mention(t("trouble-other-tab"));
  });
}

export function markHelped(): void {
  void change((game) => (game.helped ? null : { ...game, helped: true }));
}

/** Puts a game on the board, new or saved, and says whether that worked. */
export async function open(game: SavedGame): Promise<boolean> {
  const opened = await table.inTurn(async () => {
    const left = current.peek();
    if (game.revision === 0) {
      const view = await call("view", specOf(game));
      await commit({ ...game, rules: view.rules.text, outcome: view.ending }, view);
    } else {
      await show(game);
      await table.recover();
    }
    if (left && left.id !== game.id && isUntouched(left)) await deleteGame(left);
    return true;
  });
  return opened === true;
}

/** Shows the current game as it is stored, if that is later. */
export async function catchUp(): Promise<void> {
  await table.inTurn(async () => {
    const shown = current.peek();
    const stored = shown && (await loadGame(shown.id));
    if (stored && stored.revision > shown.revision) await show(stored);
  });
}

/** Notes that a game still in progress has been seen on the analysis board. */
export async function markAnalysed(game: SavedGame): Promise<void> {
  if (game.outcome || game.helped) return;
  await saveGame({ ...game, helped: true });
  await catchUp();
}

onSavedElsewhere((id) => current.peek()?.id === id && catchUp());
