/** Which game the Play screen opens with. */
import { t } from "@/core/i18n";
import { report, warn } from "@/core/notices";
import { throwIfAborted } from "@/core/platform/abort";
import { doorsRules, linkTo } from "@/core/router";
import { type Refereed, referee } from "@/model/game/act";
import { FIRST_GAME, type GameChoices } from "@/model/game/choices";
import { atLevel, RIVALS } from "@/model/game/opponents";
import { choose, createGame, keepInTab, tabsGame } from "@/model/game/start";
import { latestUnfinished, loadGame, saveGame } from "@/model/game/store";
import { settings } from "@/model/settings";

/** The game that an address such as `?vs=computer&level=3&rules=nine` asks for. */
function choicesInAddress(): GameChoices | null {
  const query = new URLSearchParams(location.search);
  if (!["vs", "level", "opponent", "rules"].some((name) => query.has(name))) return null;
  const [vs, level, name] = [
    query.get("vs") ?? FIRST_GAME.vs,
    query.get("level") ?? "1",
    query.get("opponent"),
  ];
  const opponent = name === null ? atLevel(level) : RIVALS.find((each) => each === name.toLowerCase());
  if ((vs === "computer" || vs === "friend") && opponent) {
    return { ...FIRST_GAME, vs, opponent, rules: query.get("rules") ?? doorsRules() };
  }
  if (opponent) warn(t("trouble-address-vs", { vs }));
  else warn(name === null ? t("trouble-address-level", { level }) : t("trouble-address-opponent", { name }));
  return null;
}

async function begin(choices: GameChoices, signal: AbortSignal): Promise<Refereed> {
  const begun = await createGame(choices, null, signal);
  void saveGame(begun.game);
  if (!settings.peek().welcomed && choices.rules) choose({ rules: begun.game.rules });
  return begun;
}

function isReloaded(): boolean {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  return visit?.type !== "navigate";
}

/** This tab's game; else the last one played, if it goes on. A game's own front door leads to that game alone. */
async function reopen(isChosen: boolean, signal: AbortSignal): Promise<Refereed | null> {
  const [id, door] = [tabsGame(), doorsRules()];
  const own = id && (await loadGame(id));
  if (own && (isChosen || own.rules.startsWith(door ?? "") || isReloaded()))
    return referee(own, "show", signal);
  if (door && !settings.peek().choices.rules?.startsWith(door)) choose({ rules: door });
  const latest = await latestUnfinished();
  if (latest?.rules.startsWith(door ?? "")) return referee(latest, "show", signal);
  return door && !settings.peek().welcomed ? begin({ ...FIRST_GAME, rules: door }, signal) : null;
}

/** The game that the address asks for, unless one `isChosen`; else one that goes on. With none, it goes home. */
export async function resume(isChosen: boolean, signal: AbortSignal): Promise<Refereed | null> {
  const asked = !isChosen && choicesInAddress();
  const opened =
    (asked && (await begin(asked, signal).catch(report))) || (await reopen(isChosen, signal).catch(report));
  throwIfAborted(signal);
  // With the request gone from the address, a reload continues the game.
  history.replaceState(null, "", location.pathname + location.hash);
  if (opened) keepInTab(opened.game.id);
  else location.replace(linkTo("home"));
  return opened || null;
}
