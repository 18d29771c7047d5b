/** Which game the Play screen opens with, and starting new ones. */
import { call } from "../api";
import { hasServer } from "../api/http";
import { t } from "../i18n";
import { latestGame, loadGame } from "../store/games";
import { report, warn } from "../ui/toasts";
import { createGame, FIRST_GAME, type GameChoices, LEVELS, type Level, randomSeed } from "./savedGame";
import { current, open } from "./session";

/** Starts a game, from a set-up position if one is given, and says whether that worked. */
export async function startGame(
  choices: GameChoices,
  start: string | null = null,
  signal?: AbortSignal,
): Promise<boolean> {
  try {
    if (
      choices.vs === "computer" &&
      choices.level === "perfect" &&
      !(hasServer && (await call("solved", choices.rules, signal)))
    ) {
      throw new Error(t("trouble-unsolved"));
    }
    const opening = choices.fairStart
      ? await call("fairStart", { rules: choices.rules, seed: randomSeed() }, signal)
      : null;
    const usual = start && (await call("view", { rules: choices.rules, moves: [] }, signal)).position;
    return await open(createGame(choices, opening ?? [], start === usual ? null : start));
  } catch (error) {
    report(error);
    return false;
  }
}

/** The game that an address such as `?vs=computer&level=3&rules=nine` asks for. */
function choicesInAddress(): GameChoices | null {
  const query = new URLSearchParams(location.search);
  if (!["vs", "level", "rules"].some((name) => query.has(name))) return null;
  const vs = query.get("vs") ?? FIRST_GAME.vs;
  const asked = query.get("level") ?? String(FIRST_GAME.level);
  const level: Level | undefined = [...LEVELS, "perfect" as const].find((each) => String(each) === asked);
  if ((vs === "computer" || vs === "friend") && level) {
    return { ...FIRST_GAME, vs, level, rules: query.get("rules") ?? FIRST_GAME.rules };
  }
  warn(level ? t("trouble-address-vs", { vs }) : t("trouble-address-level", { level: asked }));
  return null;
}

/** Opens the game that the address asks for; else this tab's, the last one played, or a first one. */
export async function resume(): Promise<void> {
  if (current.peek()) return;
  const tabsGame: unknown = history.state?.game;
  const asked = choicesInAddress();
  if (asked && (await startGame(asked))) return;
  const saved = (typeof tabsGame === "string" && (await loadGame(tabsGame))) || (await latestGame());
  if (current.peek() || (saved && (await open(saved)))) return;
  await startGame(FIRST_GAME);
}

/** Ties this tab to its game and drops the request from the address, so that a reload continues it. */
export function rememberInTab(id: string): void {
  history.replaceState({ game: id }, "", location.pathname + location.hash);
}
