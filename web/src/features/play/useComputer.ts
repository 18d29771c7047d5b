import { useEffect } from "preact/hooks";
import { call } from "@/core/api";
import { report } from "@/core/notices";
import { pause } from "@/core/platform/pause";
import { momentOf, type SavedGame, specOf } from "@/model/game/schema";
import { showsMotion } from "@/model/settings";
import type { PlaySession } from "./PlaySession";

/** An instant reply is hard to follow, and one after a capture waits for the piece to reach its pile. */
const LEAST_THINKING_MS = { usual: 450, afterCapture: 950 };

async function think(session: PlaySession, game: SavedGame, signal: AbortSignal): Promise<void> {
  const opponent = game.computer?.opponent;
  if (!opponent) return;
  const request = { game: specOf(game), seed: game.seed };
  const choice =
    opponent === "perfect"
      ? call("perfect", request, signal)
      : call("choose", { ...request, opponent }, signal);
  const isFlying = session.state.peek().view.last?.parts.capture && showsMotion();
  const [typed] = await Promise.all([choice, pause(LEAST_THINKING_MS[isFlying ? "afterCapture" : "usual"])]);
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
