/** The days on which the player has finished a game, a puzzle or a step of a lesson. */
import * as v from "valibot";
import { Collection, type Kind } from "@/core/storage/Collection";
import { readerOf } from "./shapes";

const SCHEMA = v.object({
  version: v.literal(1),
  /** Local dates, as days since 1970. */
  days: v.array(v.pipe(v.number(), v.integer())),
});
type Activity = v.InferOutput<typeof SCHEMA>;

const DAY_MS = 86_400_000;

export function dayOf(date: Date): number {
  return Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;
}

function allDays(brought: Activity, here: Activity): Activity {
  const days = new Set([...here.days, ...brought.days]);
  return days.size > here.days.length ? { ...here, days: [...days] } : here;
}

export const ACTIVITY: Kind<Activity> = {
  store: "things",
  key: "days",
  read: readerOf(SCHEMA),
  merge: allDays,
};

const activity = new Collection(ACTIVITY);

export async function markDay(date = new Date()): Promise<void> {
  const today: Activity = { version: 1, days: [dayOf(date)] };
  await activity.update("", (stored) => (stored ? allDays(today, stored) : today));
}

export async function loadDays(): Promise<Set<number>> {
  return new Set((await activity.get())?.days);
}

/** The days in a row up to today, or up to yesterday while today can still be added. */
export function streakOf(days: Set<number>, today: number): number {
  const last = days.has(today) ? today : today - 1;
  let length = 0;
  while (days.has(last - length)) length++;
  return length;
}
