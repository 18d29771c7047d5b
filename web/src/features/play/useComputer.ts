import { useEffect } from "preact/hooks";
import { call } from "@/core/api";
import { report } from "@/core/notices";
import { pause } from "@/core/platform/pause";
import { momentOf, type SavedGame, specOf } from "@/model/game/schema";
import type { PlaySession } from "./PlaySession";

/** An instant reply is hard to follow. */
const LEAST_THINKING_MS = 420;

async function think(session: PlaySession, game: SavedGame, signal: AbortSignal): Promise<void> {
  const level = game.computer?.level;
  if (!level) return;
  const request = { game: specOf(game), seed: game.seed };
  const choice =
    level === "perfect" ? call("perfect", request, signal) : call("choose", { ...request, level }, signal);
  const [typed] = await Promise.all([choice, pause(LEAST_THINKING_MS)]);
  if (!signal.aborted) await session.do({ move: { typed } }, momentOf(game));
}

/** Has the computer move on its turn, unless it is `held`. Any change to the game discards its move. */
export function useComputer(session: PlaySession, held: boolean): void {
  const { game, view } = session.state.value;
  const isDue = !held && !game.outcome && view.turn === game.computer?.side;
  useEffect(() => {
    if (!isDue) return;
    const thinking = new AbortController();
    think(session, game, thinking.signal).catch(report);
    return () => thinking.abort();
  }, [isDue && view]);
}
