/** Which game the Play screen opens with. */
import { t } from "@/core/i18n";
import { report, warn } from "@/core/notices";
import { throwIfAborted } from "@/core/platform/abort";
import { type Refereed, referee } from "@/model/game/act";
import { FIRST_GAME, type GameChoices, LEVELS } from "@/model/game/choices";
import { createGame, keepInTab, tabsGame } from "@/model/game/start";
import { latestGame, loadGame, saveGame } from "@/model/game/store";

/** The game that an address such as `?vs=computer&level=3&rules=nine` asks for. */
function choicesInAddress(): GameChoices | null {
  const query = new URLSearchParams(location.search);
  if (!["vs", "level", "rules"].some((name) => query.has(name))) return null;
  const vs = query.get("vs") ?? FIRST_GAME.vs;
  const asked = query.get("level") ?? String(FIRST_GAME.level);
  const level = [...LEVELS, "perfect" as const].find((each) => String(each) === asked);
  if ((vs === "computer" || vs === "friend") && level) {
    return { ...FIRST_GAME, vs, level, rules: query.get("rules") ?? undefined };
  }
  warn(level ? t("trouble-address-vs", { vs }) : t("trouble-address-level", { level: asked }));
  return null;
}

async function begin(choices: GameChoices, signal: AbortSignal): Promise<Refereed> {
  const begun = await createGame(choices, null, signal);
  void saveGame(begun.game);
  return begun;
}

async function reopen(signal: AbortSignal): Promise<Refereed | null> {
  const id = tabsGame();
  const saved = (id && (await loadGame(id))) || (await latestGame());
  return saved && referee(saved, "show", signal);
}

/** The game that the address asks for, unless one `isChosen`; else this tab's, the last one played, or a first one. */
export async function resume(isChosen: boolean, signal: AbortSignal): Promise<Refereed> {
  const asked = !isChosen && choicesInAddress();
  const found = (asked && (await begin(asked, signal).catch(report))) || (await reopen(signal).catch(report));
  const opened = found || (await begin(FIRST_GAME, signal));
  throwIfAborted(signal);
  // With the request gone from the address, a reload continues the game.
  keepInTab(opened.game.id);
  history.replaceState(null, "", location.pathname + location.hash);
  return opened;
}
