import { RIVALS, type Rival } from "@/model/game/opponents";
import type { SavedGame } from "@/model/game/schema";
import { outcomeFor } from "@/model/side";

export interface Score {
  opponent: Rival;
  won: number;
  drawn: number;
  lost: number;
  /** How many of the wins had help. */
  helped: number;
}

/** The player's finished games against the computer from the usual start, for each opponent that has any. */
export function tally(games: SavedGame[]): Score[] {
  const scores = RIVALS.map((opponent) => ({
    opponent,
    won: 0,
    drawn: 0,
    lost: 0,
    helped: 0,
  }));
  for (const { computer, outcome, helped, start } of games) {
    const score = scores.find(({ opponent }) => opponent === computer?.opponent);
    if (!score || !computer || !outcome || start) continue;
    const column = ({ win: "lost", draw: "drawn", loss: "won" } as const)[outcomeFor(outcome, computer.side)];
    score[column] += 1;
    score.helped += Number(helped && column === "won");
  }
  return scores.filter(({ won, drawn, lost }) => won + drawn + lost > 0);
}
