/** Starting games, and which one this tab has on its Play screen. */
import { signal } from "@preact/signals";
import { call, type Side } from "@/core/api";
import { hasServer } from "@/core/api/http";
import { t } from "@/core/i18n";
import { report, Trouble } from "@/core/notices";
import { newId, randomSeed } from "@/core/platform/random";
import { go } from "@/core/router";
import { Slot } from "@/core/storage/slot";
import { settings } from "@/model/settings";
import { type Refereed, referee } from "./act";
import { FIRST_GAME, type GameChoices, sideOf } from "./choices";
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

function draft(choices: GameChoices, moves: string[], start: string | null): SavedGame {
  const playsWhite = sideOf(choices) === "white";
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
    pending: null,
    outcome: null,
    undone: [],
    computer:
      choices.vs === "computer" ? { level: choices.level, side: playsWhite ? "black" : "white" } : null,
    swapped: choices.vs === "friend" && !playsWhite,
    clock: null,
    helped: false,
    begun: false,
  };
}

/** A new game, from a set-up position if one is given. It is yet to be saved. */
export async function createGame(
  choices: GameChoices,
  start: string | null,
  signal?: AbortSignal,
): Promise<Refereed> {
  const { rules, time, vs, level, fairStart } = choices;
  const isPerfect = vs === "computer" && level === "perfect";
  const usual = start || fairStart || isPerfect ? await call("view", { rules, moves: [] }, signal) : null;
  if (usual && isPerfect && !(hasServer() && (await call("solved", usual.rules.text, signal)))) {
    throw new Trouble(t("trouble-unsolved"));
  }
  const isFair = fairStart && usual?.rules.hasFairStart;
  const opening = isFair ? await call("fairStart", { rules, seed: randomSeed() }, signal) : null;
  const game = draft(choices, opening ?? [], usual?.position === start ? null : start);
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

/** Starts the same game again, with the colours swapped. */
export function rematch({ computer, swapped, rules, clock, given, start }: SavedGame): Promise<boolean> {
  const choices: GameChoices = {
    vs: computer ? "computer" : "friend",
    level: computer?.level ?? FIRST_GAME.level,
    side: computer?.side ?? (swapped ? "white" : "black"),
    rules,
    time: clock?.control ?? null,
    fairStart: given > 0,
  };
  return startGame(choices, start);
}

/** Starts an untimed game against the computer from a position, at the level that was chosen last. */
export function playFrom(rules: string, position: string, side: Side): Promise<boolean> {
  const { level } = settings.peek().choices;
  return startGame({ ...FIRST_GAME, level: level === "perfect" ? 8 : level, side, rules }, position);
}
