/** Opening online games, and asking how they stand. */

import messages from "#messages/online.ftl?raw";
import type { GameState, NewGame } from "../api";
import { askServer } from "../api/http";
import { addMessages } from "../i18n";
import { type GameChoices, sideOf } from "../play/savedGame";
import { go } from "../shell/router";

addMessages(messages);

/** Opens a game and goes to it, which takes its first seat; or joins the pairing queue. */
export async function startOnline(choices: GameChoices): Promise<void> {
  const { rules, time } = choices;
  if (choices.pairing)
    return go("pairing", { rules, ...(time && { time: `${time.minutes}+${time.increment}` }) });
  const game: NewGame = { rules, time, first: sideOf(choices) };
  const { id } = JSON.parse(await askServer("api/games", { method: "POST", body: JSON.stringify(game) }));
  go("online", { id });
}

export async function fetchState(id: string, signal: AbortSignal): Promise<GameState> {
  return JSON.parse(await askServer(`api/games/${encodeURIComponent(id)}`, { signal }));
}
