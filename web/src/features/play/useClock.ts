import { useEffect } from "preact/hooks";
import { outage } from "@/core/api/retry";
import { sound } from "@/widgets/board/sounds";
import type { PlaySession } from "./PlaySession";

const TICK_MS = 100;
const TICKS_A_SAVE = 5;
/** A longer gap between ticks means that the device slept, which costs nobody time. */
const LONGEST_TICK_MS = 2000;

/** Counts the time of the side whose clock the core says runs, while the game can be seen and played and is not `held`. */
export function useClock(session: PlaySession, held: boolean): void {
  const { running, view, game } = session.state.value;
  useEffect(() => {
    if (!running || held) return;
    let [last, ticks] = [performance.now(), 0];
    const timer = setInterval(async () => {
      const elapsed = performance.now() - last;
      last += elapsed;
      if (document.hidden || outage.peek() || elapsed > LONGEST_TICK_MS) return;
      session.timeUsed.value += elapsed;
      if (++ticks % TICKS_A_SAVE === 0) session.saveClock();
      if (session.timeUsed.peek() < (game.clock?.left[running] ?? 0)) return;
      clearInterval(timer);
      await session.do("flag");
      if (session.state.peek().game.outcome) sound("end");
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [running, held, view]);
}
