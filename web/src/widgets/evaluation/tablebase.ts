import { signal } from "@preact/signals";
import { callTablebase, type GameSpec } from "@/core/api";

const known = new Map<string, boolean>();

/** How many games the server has solved while this page was open. An estimate from before one may now be proved. */
export const solves = signal(0);

/** For when the server has solved another game. */
export function forgetTablebases(): void {
  known.clear();
  solves.value += 1;
}

/** What the tablebase says, or `null` if the server has none for a game's rules or it fails to answer. */
export async function fromTablebase<T>({ rules }: GameSpec, ask: () => Promise<T | null>): Promise<T | null> {
  if (!rules) return null;
  const isSolved = known.get(rules) ?? (await callTablebase("solved", rules));
  if (isSolved !== null) known.set(rules, isSolved);
  return isSolved ? ask() : null;
}
