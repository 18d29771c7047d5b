/** The computer's part in the current game. */
import { call } from "../api";
import { pause } from "../ui/pause";
import { type SavedGame, specOf } from "./savedGame";
import { current, table } from "./session";

/** An instant reply is hard to follow. */
const LEAST_THINKING_MS = 420;

/** Has the computer move in `game`. Aborting `signal`, or any change to the game, discards its move. */
export async function think(game: SavedGame, signal: AbortSignal): Promise<void> {
  const level = game.computer?.level;
  if (!level) return;
  const request = { game: specOf(game), seed: game.seed };
  const choice =
    level === "perfect" ? call("perfect", request, signal) : call("choose", { ...request, level }, signal);
  const [move] = await Promise.all([choice, pause(LEAST_THINKING_MS)]);
  await table.inTurn(() => !signal.aborted && current.peek() === game && table.attempt(move));
}
