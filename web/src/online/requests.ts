/** Opening online games, and asking how they stand. */

import messages from "#messages/online.ftl?raw";
import type { GameState, NewGame } from "../api";
import { askOnce, askServer } from "../api/http";
import { addMessages } from "../i18n";
import { type GameChoices, sideOf } from "../play/savedGame";
import { go } from "../shell/router";
import { ticketFor } from "./tickets";

addMessages(messages);

/** Opens a game and goes to it, which takes its first seat; or joins the pairing queue. */
export async function startOnline(choices: GameChoices, signal: AbortSignal): Promise<void> {
  const { rules, time } = choices;
  if (choices.pairing)
    return go("pairing", { rules, ...(time && { time: `${time.minutes}+${time.increment}` }) });
  const game: NewGame = { rules, time, first: sideOf(choices) };
  const { id } = JSON.parse(await askServer("api/games", JSON.stringify(game), signal));
  // The seat is this browser's to take, even if its storage cannot be read.
  await ticketFor(id);
  go("online", { id });
}

export async function fetchState(id: string, signal: AbortSignal): Promise<GameState> {
  return JSON.parse(await askOnce(`api/games/${encodeURIComponent(id)}`, null, signal));
}
