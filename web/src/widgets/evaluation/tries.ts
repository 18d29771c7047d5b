/** Telling apart the moves of a lost position, whose values are all the same. */
import { call, type Explored, type GameSpec, type Side, type Variation } from "@/core/api";
import type { Words } from "@/core/i18n";
import { useAsync } from "@/ui/useAsync";
import { movesLeft, outcomeFor, percent } from "./evaluation";

/** Whether every move is proved to lose, and none is known to last longer than another. */
export function allLoseAlike(lines: Variation[], side: Side): boolean {
  const isLoss = ({ prospect }: Variation): boolean =>
    "proved" in prospect && outcomeFor(prospect, side) === "loss";
  return lines.length > 1 && lines.every(isLoss) && lines.some(({ prospect }) => movesLeft(prospect) === 0);
}

/** What each move of a game's last whole position comes to in practice, while that is `wanted`. */
export function useExplored({ rules, start, moves }: GameSpec, wanted: boolean): Explored[] | undefined {
  const key = JSON.stringify([rules, start, moves]);
  const found = useAsync(
    (signal) => wanted && call("explore", { rules, start, moves }, signal).then((rows) => ({ key, rows })),
    [wanted && key],
  );
  return found?.key === key ? found.rows : undefined;
}

const placeOf = (tries: Explored[], move: string | undefined): number =>
  tries.findIndex(({ moves }) => moves.includes(move ?? ""));

/** The lines in the order of their first moves as tries. */
export function byResistance(lines: Variation[], tries: Explored[] | undefined): Variation[] {
  return tries ? [...lines].sort((a, b) => placeOf(tries, a.moves[0]) - placeOf(tries, b.moves[0])) : lines;
}

/** A try is meek if it drops a piece, or if most replies to it win. */
export function kindOfTry(tries: Explored[], move: string | undefined): "best" | "fair" | "meek" {
  const row = tries[placeOf(tries, move)];
  if (row === tries[0]) return "best";
  const [winning, all] = row?.resistance ?? [0, 1];
  return row?.dropsPiece || 2 * winning > all ? "meek" : "fair";
}

/** How well a move resists: by the replies that are proved to win, or else by what it scores in practice. */
export function describeTry(tries: Explored[], move: string | undefined, words: Words): string {
  const row = tries[placeOf(tries, move)];
  if (!row) return "";
  const [winning = 0, all = 0] = row.resistance ?? [];
  const kind = row.dropsPiece ? "drops" : row.resistance ? "proved" : "practical";
  const how = words(`try.${kind}`, { winning, all, score: percent(row.chance) });
  return row === tries[0] ? `${words("best-try")} ${how}` : how;
}
