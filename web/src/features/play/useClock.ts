import { useMemo } from "preact/hooks";
import { useTicks } from "@/ui/useTicks";
import type { PlaySession } from "./PlaySession";

const TICKS_A_SAVE = 5;

/** Counts the time of the side whose clock the core says runs, unless the game is `held`. */
export function useClock(session: PlaySession, held: boolean): void {
  const { running, view, game } = session.state.value;
  const turn = useMemo(() => ({ ticks: 0, hasFlagged: false }), [view]);
  const tick = (elapsed: number): void => {
    if (!running || turn.hasFlagged) return;
    session.timeUsed.value += elapsed;
    if (++turn.ticks % TICKS_A_SAVE === 0) session.saveClock();
    turn.hasFlagged = session.timeUsed.peek() >= (game.clock?.left[running] ?? 0);
    if (turn.hasFlagged) void session.do("flag");
  };
  useTicks(!!running && !held, tick, [view]);
}
