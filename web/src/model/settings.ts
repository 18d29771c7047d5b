/** The player's settings. They are in local storage, so that they are known before anything is drawn. */
import { signal } from "@preact/signals";
import * as v from "valibot";
import { warnOfStorage } from "@/core/storage/database";
import { Slot } from "@/core/storage/slot";
import { FIRST_GAME, gameChoices } from "@/model/game/choices";

const SLOT = new Slot("localStorage", "merels-settings");

export const BOARDS = ["wood", "stone", "cloth", "paper"] as const;
export const PIECE_SETS = ["turned", "caps", "glass", "pebbles"] as const;

/** A setting that is missing or damaged takes its default, so a new one needs no migration. */
const SCHEMA = v.object({
  version: v.fallback(v.literal(1), 1),
  theme: v.fallback(v.picklist(["system", "light", "dark"]), "system"),
  sound: v.fallback(v.boolean(), true),
  vibration: v.fallback(v.boolean(), true),
  motion: v.fallback(v.boolean(), true),
  /** `null` for each game's own. */
  board: v.fallback(v.nullable(v.picklist(BOARDS)), null),
  pieces: v.fallback(v.nullable(v.picklist(PIECE_SETS)), null),
  /** Whether a phone shows the moves under the board. */
  notation: v.fallback(v.boolean(), false),
  /** `null` follows the browser. */
  language: v.fallback(v.nullable(v.string()), null),
  /** What others see in online games. */
  name: v.fallback(v.string(), ""),
  /** Whether a turn or an offer is notified while the page is in the background. */
  notify: v.fallback(v.boolean(), false),
  /** Whether an opponent's reactions are shown. */
  reactions: v.fallback(v.boolean(), true),
  /** Whether the coach helps in games against the computer. */
  coach: v.fallback(v.boolean(), false),
  /** Whether a first game has been shown, with its offer of lessons. */
  welcomed: v.fallback(v.boolean(), false),
  /** Whether the player has answered the offer to keep their progress safe. */
  safeguarded: v.fallback(v.boolean(), false),
  /** What New game offers first: the last choices made there. */
  choices: v.fallback(gameChoices, FIRST_GAME),
  /** For each preset, the options that have been changed. */
  houseRules: v.fallback(v.record(v.string(), v.record(v.string(), v.string())), {}),
});
export type Settings = v.InferOutput<typeof SCHEMA>;
export type HouseRules = Settings["houseRules"];

export function readSettings(stored: unknown): Settings {
  return v.parse(SCHEMA, typeof stored === "object" ? { ...stored } : {});
}

export const settings = signal<Settings>(readSettings(null));

/** Reads the settings, and follows what other tabs do to them. */
export function loadSettings(): void {
  const load = (): void => {
    settings.value = readSettings(SLOT.read());
  };
  load();
  addEventListener("storage", ({ key }) => key === SLOT.key && load());
}

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.peek(), ...change };
  if (!SLOT.write(settings.peek())) warnOfStorage();
}

/** Whether things move on the screen: the device's own setting can also stop that. */
export function showsMotion(): boolean {
  return settings.peek().motion && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Takes a backup's settings, and keeps the house rules of presets for which it has none. */
export function mergeSettings(brought: Settings): void {
  changeSettings({ ...brought, houseRules: { ...settings.peek().houseRules, ...brought.houseRules } });
}
