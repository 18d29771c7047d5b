/** The computer's part in the current game. */
import { call } from "../api";
import { Unreachable } from "../api/errors";
import { pause } from "../ui/pause";
import { report } from "../ui/toasts";
import { type SavedGame, specOf } from "./savedGame";
import { current, table } from "./session";

/** An instant reply is hard to follow. */
const LEAST_THINKING_MS = 420;
const RETRY_MS = 2000;

/** Has the computer move in `game`. Aborting `signal`, or any change to the game, discards its move. */
export async function think(game: SavedGame, signal: AbortSignal): Promise<void> {
  const level = game.computer?.level;
  const request = { game: specOf(game), seed: game.seed };
  while (level && !signal.aborted) {
    try {
      const choice =
        level === "perfect"
          ? call("perfect", request, signal)
          : call("choose", { ...request, level }, signal);
      const [move] = await Promise.all([choice, pause(LEAST_THINKING_MS)]);
      const answered = await table.inTurn(() => current.peek() === game && table.attempt(move));
      if (answered !== undefined) return;
    } catch (error) {
      report(error);
      if (!(error instanceof Unreachable)) return;
    }
    await pause(RETRY_MS);
  }
}
