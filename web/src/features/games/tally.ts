/** Counting the player's finished games against the computer from the usual start. */
import type { Rulebook } from "@/core/api";
import type { SavedGame } from "@/model/game/schema";
import { outcomeFor } from "@/model/side";

export interface Score<Group> {
  group: Group;
  won: number;
  drawn: number;
  lost: number;
  /** How many of the wins had help. */
  helped: number;
}

/** The results in each of `groups` that has any. */
export function tally<Group>(
  games: SavedGame[],
  groups: readonly Group[],
  groupOf: (game: SavedGame) => Group | undefined,
): Score<Group>[] {
  const scores = groups.map((group) => ({ group, won: 0, drawn: 0, lost: 0, helped: 0 }));
  for (const game of games) {
    const [{ computer, outcome, helped, start }, own] = [game, groupOf(game)];
    const score = scores.find(({ group }) => group === own);
    if (!score || !computer || !outcome || start) continue;
    const column = ({ win: "lost", draw: "drawn", loss: "won" } as const)[outcomeFor(outcome, computer.side)];
    score[column] += 1;
    score.helped += Number(helped && column === "won");
  }
  return scores.filter(({ won, drawn, lost }) => won + drawn + lost > 0);
}

/** The group in which the player scores least. */
export function weakest<Group>(scores: Score<Group>[]): Group | undefined {
  const share = ({ won, drawn, lost }: Score<Group>): number => (won + drawn / 2) / (won + drawn + lost);
  return [...scores].sort((a, b) => share(a) - share(b))[0]?.group;
}

export const OPENINGS = ["middle-corner", "corner", "midpoint"] as const;

/** The kind of point on which the player put their first piece, unless the game began with given moves. */
export function openingOf(
  { moves, given, computer }: SavedGame,
  rules: Rulebook | undefined,
): (typeof OPENINGS)[number] | undefined {
  const first = given === 0 && moves[computer?.side === "white" ? 1 : 0];
  const spot = rules?.board.points.find(({ name }) => name === first);
  if (!spot) return undefined;
  return !spot.corner ? "midpoint" : spot.square === 2 ? "middle-corner" : "corner";
}
