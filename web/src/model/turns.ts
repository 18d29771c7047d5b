/** The player's online games as the server tells of them, and which of those wait for the player. */
import { signal } from "@preact/signals";
import type { GameState, Lobby, Side } from "@/core/api";
import { route } from "@/core/router";
import { other } from "./side";

export interface OwnGame {
  id: string;
  side: Side;
  game: GameState;
}

export const ownGames = signal<ReadonlyMap<string, OwnGame>>(new Map());

/** The lobby as it was last seen, how many screens want it kept current, and whether the server answers. */
export const lobby = signal<Lobby | null>(null);
export const lobbyFollowers = signal(0);
/** How many screens of the server's club are shown, which need to know who is looking at them. */
export const clubScreens = signal(0);
export const isCutOff = signal(false);

/** What a game wants of the player, if anything. */
export function wantOf({ side, game }: OwnGame): "draw" | "takeback" | "rematch" | "turn" | null {
  if (game.offer?.by === other(side)) return game.offer.what;
  return !game.outcome && game.turn === side && game.players[other(side)] ? "turn" : null;
}

export function isOnScreen(id: string): boolean {
  return route.value.screen === "online" && route.value.query.get("id") === id;
}
