/** Starting games, and which one this tab has on its Play screen. */
import { signal } from "@preact/signals";
import { call, type Side, type View } from "@/core/api";
import { hasServer } from "@/core/api/http";
import { t } from "@/core/i18n";
import { report, Trouble } from "@/core/notices";
import { newId, randomSeed } from "@/core/platform/random";
import { go } from "@/core/router";
import { Slot } from "@/core/storage/slot";
import { changeSettings, settings } from "@/model/settings";
import { other } from "@/model/side";
import { type Refereed, referee } from "./act";
import { FIRST_GAME, type GameChoices, sideOf } from "./choices";
import type { Rival } from "./opponents";
import type { SavedGame } from "./schema";
import { discardUnplayed, revised, saveGame } from "./store";

const TABS_GAME = new Slot("sessionStorage", "merels-game");

/** The game that was put on the Play screen last, since the page was loaded. */
export const chosenGame = signal<{ id: string; isNew: boolean } | null>(null);

/** The id of this tab's game, which outlasts a reload. */
export function tabsGame(): string | null {
  const stored = TABS_GAME.read();
  return chosenGame.peek()?.id ?? (typeof stored === "string" ? stored : null);
}

/** Makes a game this tab's. The one that it replaces is dropped if nobody has moved in it. */
export function keepInTab(id: string): void {
  const left = tabsGame();
  if (left && left !== id) void discardUnplayed(left);
  TABS_GAME.write(id);
}

export function showGame(id: string, isNew = false): void {
  keepInTab(id);
  chosenGame.value = { id, isNew };
  go("play");
}

function draft(choices: GameChoices, side: Side, moves: string[], start: string | null): SavedGame {
  return {
    version: 2,
    id: newId(),
    revision: 0,
    created: Date.now(),
    updated: Date.now(),
    seed: randomSeed(),
    rules: choices.rules ?? "",
    start,
    moves,
    given: moves.length,
    evened: moves.length > 0 && choices.fairStart === "needed",
    pending: null,
    outcome: null,
    undone: [],
    computer: choices.vs === "computer" ? { opponent: choices.opponent, side: other(side) } : null,
    swapped: choices.vs === "friend" && side === "black",
    clock: null,
    helped: false,
    begun: false,
  };
}

/** The moves that a game is given, so that it begins even. */
async function fairOpening(
  choices: GameChoices,
  side: Side,
  usual: View,
  signal?: AbortSignal,
): Promise<string[]> {
  const { vs, opponent, fairStart, rules } = choices;
  const isAtRisk = async (): Promise<boolean> => {
    const { rungs } = await call("ladder", [], signal);
    return rungs.find((rung) => rung.opponent === opponent)?.isUpper ?? true;
  };
  const always = fairStart === "always";
  const isWanted =
    always || (fairStart === "needed" && vs === "computer" && side !== usual.turn && (await isAtRisk()));
  if (!isWanted || !usual.rules.hasFairStart) return [];
  return (await call("fairStart", { rules, seed: randomSeed(), always }, signal)) ?? [];
}

/** A new game, from a set-up position if one is given. It is yet to be saved. */
export async function createGame(
  choices: GameChoices,
  start: string | null,
  signal?: AbortSignal,
): Promise<Refereed> {
  const [{ rules, time, vs, opponent, fairStart }, side] = [choices, sideOf(choices)];
  const isPerfect = vs === "computer" && opponent === "perfect";
  const isPlain = !start && !isPerfect && fairStart !== "always" && side === "white";
  const usual = isPlain ? null : await call("view", { rules, moves: [] }, signal);
  if (usual && isPerfect && !(hasServer() && (await call("solved", usual.rules.text, signal)))) {
    throw new Trouble(t("trouble-unsolved"));
  }
  const setUp = usual?.position === start ? null : start;
  const game = draft(
    choices,
    side,
    usual && !setUp ? await fairOpening(choices, side, usual, signal) : [],
    setUp,
  );
  const begun = await referee(game, { begin: time }, signal);
  return { ...begun, game: revised(begun.game) };
}

/** Starts a game and goes to it, and says whether that worked. If not, the player is told. */
export async function startGame(
  choices: GameChoices,
  start: string | null = null,
  signal?: AbortSignal,
): Promise<boolean> {
  try {
    const { game } = await createGame(choices, start, signal);
    showGame((await saveGame(game)).id, true);
    return true;
  } catch (error) {
    report(error);
    return false;
  }
}

/** Starts a game on the terms of an earlier one, but for a `change`. */
export function playAgain(game: SavedGame, change: { opponent?: Rival; side?: Side } = {}): Promise<boolean> {
  const { computer, swapped, rules, clock, start } = game;
  const choices: GameChoices = {
    vs: computer ? "computer" : "friend",
    opponent: computer?.opponent ?? FIRST_GAME.opponent,
    side: computer ? other(computer.side) : swapped ? "black" : "white",
    rules,
    time: clock?.control ?? null,
    fairStart: settings.peek().choices.fairStart,
    ...change,
  };
  if (change.opponent) choose({ opponent: change.opponent });
  return startGame(choices, start);
}

/** Starts a game against an opponent, on the terms that were last chosen for a game against the computer. */
export function challenge(opponent: Rival): Promise<boolean> {
  const { choices } = settings.peek();
  const terms = choices.vs === "computer" ? choices : { ...FIRST_GAME, rules: choices.rules };
  choose({ opponent });
  return startGame({ ...terms, opponent });
}

/** Changes what New game offers first. */
export function choose(change: Partial<GameChoices>): void {
  changeSettings({ choices: { ...settings.peek().choices, ...change } });
}
