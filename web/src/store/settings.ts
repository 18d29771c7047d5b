import { effect, signal } from "@preact/signals";
import { FIRST_GAME, type GameChoices } from "../play/savedGame";
import { warnOfStorage } from "./db";

/** For each preset, the options that have been changed. */
export type HouseRules = Partial<Record<string, Record<string, string>>>;

export interface Settings {
  version: 1;
  theme: "system" | "light" | "dark";
  sound: boolean;
  motion: boolean;
  /** What others see in online games. */
  name: string;
  /** Whether the coach helps in games against the computer. */
  coach: boolean;
  /** Whether the lessons have been offered. */
  welcomed: boolean;
  /** What New game offers first: the last choices made there. */
  choices: GameChoices;
  houseRules: HouseRules;
  /** Whether the player has answered the offer to keep their progress safe. */
  safeguarded: boolean;
}

const KEY = "merels-settings";
const DEFAULTS: Settings = {
  version: 1,
  theme: "system",
  sound: true,
  motion: true,
  name: "",
  coach: false,
  welcomed: false,
  choices: FIRST_GAME,
  houseRules: {},
  safeguarded: false,
};

function load(): Settings {
  try {
    return { ...DEFAULTS, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return DEFAULTS;
  }
}

export const settings = signal<Settings>(load());

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  try {
    localStorage.setItem(KEY, JSON.stringify(settings.value));
  } catch {
    warnOfStorage();
  }
}

addEventListener("storage", ({ key }) => {
  if (key === KEY) settings.value = load();
});

effect(() => {
  const { theme, motion } = settings.value;
  Object.assign(document.documentElement.dataset, { theme, motion: motion ? "on" : "off" });
});
