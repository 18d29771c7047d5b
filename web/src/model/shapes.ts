/** The parts that stored kinds share. The core checks moves and rules when it is asked about them. */
import * as v from "valibot";
import type { EndReason, GameEnd } from "@/core/api";

export const side = v.picklist(["white", "black"]);
export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const id = v.pipe(v.string(), v.nonEmpty());
export const moves = v.array(v.string());
export const timeControl = v.object({ minutes: count, increment: count });
export const bySide = <Schema extends v.GenericSchema>(each: Schema) =>
  v.object({ white: each, black: each });

const REASONS: EndReason[] = [
  ...(["resignation", "agreement", "time", "abandoned", "aborted"] as const),
  ...(["two-pieces", "full-board", "blocked", "repetition", "ten-moves"] as const),
];
export const gameEnd: v.GenericSchema<GameEnd> = v.object({
  winner: v.nullable(side),
  reason: v.picklist(REASONS),
});

/** A `Kind`'s `read`, from a schema. */
export function readerOf<T>(schema: v.GenericSchema<unknown, T>): (stored: unknown) => T | null {
  return (stored) => {
    const { success, output } = v.safeParse(schema, stored, { abortEarly: true });
    return success ? output : null;
  };
}

/** The id that a value had before a restore kept it beside another copy, which adds `~2` or the like. */
export function originalId(copy: string): string {
  return copy.replace(/~\d+$/, "");
}

export function isSecondCopy(copy: string): boolean {
  return originalId(copy) !== copy;
}

/** Of two copies, the one that `holds` all of the other; the later if both do, and `null` if neither does. */
export function fuller<T extends { updated: number; revision: number }>(
  holds: (one: T, other: T) => boolean,
): (brought: T, here: T) => T | null {
  return (brought, here) => {
    const isFuller = holds(brought, here);
    if (holds(here, brought) && !(isFuller && brought.updated > here.updated)) return here;
    // Open tabs give way to a higher revision.
    return isFuller ? { ...brought, revision: Math.max(brought.revision, here.revision + 1) } : null;
  };
}
