import type { BySide, Side, TimeControl } from "../api";

/** A game's clock. All times are in milliseconds. */
export interface Clock {
  control: TimeControl;
  /** Both sides' time at the start of each ply, so that undo and redo can restore it. */
  before: BySide<number>[];
  /** What the side to move has used of this turn. */
  used: number;
}

export function startClock(control: TimeControl, ply: number): Clock {
  const time = control.minutes * 60_000;
  return { control, before: Array(ply + 1).fill({ white: time, black: time }), used: 0 };
}

export function timesLeft({ before, used }: Clock, ply: number, turn: Side): BySide<number> {
  const times = before[ply] ?? { white: 0, black: 0 };
  return { ...times, [turn]: Math.max(0, times[turn] - used) };
}

/** The clock after `mover` has made the move at `ply`. */
export function punch(clock: Clock, ply: number, mover: Side): Clock {
  const times = timesLeft(clock, ply, mover);
  const after = { ...times, [mover]: times[mover] + clock.control.increment * 1000 };
  return { ...clock, before: [...clock.before.slice(0, ply + 1), after], used: 0 };
}

/** `4:07`, or `0:08.3` in the last ten seconds. */
export function formatTime(ms: number): string {
  if (ms < 9900) return `0:0${(Math.ceil(ms / 100) / 10).toFixed(1)}`;
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
