/** Narrowing the list of games. */
import type { SavedGame } from "@/model/game/schema";
import { other, outcomeFor } from "@/model/side";

/** What each filter sees in a game. One that sees nothing leaves the game out. */
export const FILTERS = {
  result: ({ outcome, computer }: SavedGame): string | undefined => {
    if (!outcome) return "open";
    if (!outcome.winner) return "draw";
    return computer ? outcomeFor(outcome, other(computer.side)) : undefined;
  },
  opponent: ({ computer }: SavedGame): string => computer?.opponent ?? "friend",
  side: ({ computer }: SavedGame): string | undefined => (computer ? other(computer.side) : undefined),
  rules: ({ rules }: SavedGame): string => rules,
};
export type Filter = keyof typeof FILTERS;
export type Chosen = Partial<Record<Filter, string>>;

export function filtered(games: SavedGame[], chosen: Chosen): SavedGame[] {
  const wanted = Object.entries(chosen).filter(([, value]) => value);
  return games.filter((game) => wanted.every(([name, value]) => FILTERS[name as Filter](game) === value));
}

/** The values that a filter finds among games. */
export function valuesOf(games: SavedGame[], filter: Filter): string[] {
  return [...new Set(games.flatMap((game) => FILTERS[filter](game) ?? []))];
}
