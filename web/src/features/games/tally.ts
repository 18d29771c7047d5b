import { LEVELS, type Level } from "@/model/game/choices";
import type { SavedGame } from "@/model/game/schema";

export interface Score {
  level: Level;
  won: number;
  drawn: number;
  lost: number;
  /** How many of these games had help. */
  helped: number;
}

/** The player's finished games against the computer from the usual start, for each level that has any. */
export function tally(games: SavedGame[]): Score[] {
  const scores = [...LEVELS, "perfect" as const].map((level) => ({
    level,
    won: 0,
    drawn: 0,
    lost: 0,
    helped: 0,
  }));
  for (const { computer, outcome, helped, start } of games) {
    const score = scores.find(({ level }) => level === computer?.level);
    if (!score || !outcome || start) continue;
    score[!outcome.winner ? "drawn" : outcome.winner === computer?.side ? "lost" : "won"] += 1;
    score.helped += Number(helped);
  }
  return scores.filter(({ won, drawn, lost }) => won + drawn + lost > 0);
}
