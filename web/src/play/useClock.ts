import { useEffect } from "preact/hooks";
import type { Side } from "../api";
import { outage } from "../api/retry";
import { other } from "../board/geometry";
import { saveClock } from "../store/games";
import { playSound } from "../ui/sound";
import { timesLeft } from "./clock";
import type { SavedGame } from "./savedGame";
import { change, snapshot, timeUsed } from "./session";

const TICK_MS = 100;
const TICKS_A_SAVE = 5;
/** A longer gap between ticks means that the device slept, which costs nobody time. */
const LONGEST_TICK_MS = 2000;

function isOutOfTime(game: SavedGame | null, turn: Side): boolean {
  return !!game?.clock && !game.outcome && timesLeft(game.clock, game.moves.length, turn)[turn] === 0;
}

function save(): void {
  const game = snapshot();
  if (game) void saveClock(game);
}

/** Runs the clock from the first move on, while the game is in view, can be played and is not `held`. */
export function useClock(game: SavedGame, turn: Side, held: boolean): void {
  const running = !held && !!game.clock && !game.outcome && game.moves.length > game.given;
  useEffect(() => {
    if (!running) return;
    let [last, ticks] = [performance.now(), 0];
    const timer = setInterval(() => {
      const elapsed = performance.now() - last;
      last += elapsed;
      if (document.hidden || outage.peek() || elapsed > LONGEST_TICK_MS) return;
      timeUsed.value += elapsed;
      if (++ticks % TICKS_A_SAVE === 0) save();
      if (!isOutOfTime(snapshot(), turn)) return;
      void change((now, view) => {
        if (!isOutOfTime(now, view.turn)) return null;
        playSound("end");
        return { ...now, outcome: { winner: other(view.turn), reason: "time" }, undone: [] };
      });
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [running, turn]);
}
