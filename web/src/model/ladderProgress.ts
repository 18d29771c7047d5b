/** The player's results against the ladder. They are kept apart from the games, and outlast their deletion. */
import * as v from "valibot";
import { call, type Ladder, type LadderGame } from "@/core/api";
import { Collection, type Kind } from "@/core/storage/Collection";
import { OPPONENTS } from "./game/opponents";
import type { SavedGame } from "./game/schema";
import { playedGames } from "./game/store";
import { originalId, readerOf, side } from "./shapes";
import { other, outcomeFor } from "./side";

const OUTCOMES = ["loss", "draw", "win"] as const;

const RESULT = v.object({
  when: v.number(),
  opponent: v.picklist(OPPONENTS),
  side,
  outcome: v.picklist(OUTCOMES),
  helped: v.boolean(),
});
const SCHEMA = v.object({ version: v.literal(1), results: v.record(v.string(), RESULT) });
type LadderProgress = v.InferOutput<typeof SCHEMA>;

/** Undo is help, so a game has one result without help. It may have another with, of which the best is kept. */
function keyOf({ id, helped }: SavedGame): string {
  return originalId(id) + (helped ? "+" : "");
}

function resultsOf(games: SavedGame[]): LadderProgress {
  const entries = games.flatMap((game) => {
    const { computer, outcome, start, begun, helped, updated: when } = game;
    if (!computer || computer.opponent === "perfect" || !outcome || start || !begun) return [];
    const side = other(computer.side);
    return [
      [keyOf(game), { when, opponent: computer.opponent, side, outcome: outcomeFor(outcome, side), helped }],
    ];
  });
  return { version: 1, results: Object.fromEntries(entries) };
}

function allResults(brought: LadderProgress, here: LadderProgress): LadderProgress {
  const rank = (result?: LadderGame): number => (result ? OUTCOMES.indexOf(result.outcome) : -1);
  const news = Object.entries(brought.results).filter(
    ([key, result]) => rank(result) > rank(here.results[key]),
  );
  return news.length > 0 ? { ...here, results: { ...here.results, ...Object.fromEntries(news) } } : here;
}

export const LADDER_PROGRESS: Kind<LadderProgress> = {
  store: "things",
  key: "ladder",
  read: readerOf(SCHEMA),
  merge: allResults,
};

const progress = new Collection(LADDER_PROGRESS);

/** Adds the results of those games that count. At the first use, so do the games that are here already. */
export async function recordResults(games: SavedGame[]): Promise<LadderProgress> {
  const stored = await progress.get();
  const added = resultsOf(stored ? games : [...(await playedGames()), ...games]);
  if (stored && allResults(added, stored) === stored) return stored;
  return progress.update("", (here) => (here ? allResults(added, here) : added));
}

function inOrder({ results }: LadderProgress): [string, LadderGame][] {
  return Object.entries(results).sort(([, a], [, b]) => a.when - b.when);
}

/** Where the player stands. */
export async function loadLadder(signal?: AbortSignal): Promise<Ladder> {
  const games = inOrder(await recordResults([])).map(([, result]) => result);
  return call("ladder", games, signal);
}

/** The player's rating or, before they have one, that of the opponent who suits them. */
export async function ownStrength(signal?: AbortSignal): Promise<number> {
  const { rating, rungs, next } = await loadLadder(signal);
  return rating ?? rungs.find(({ opponent }) => opponent === next)?.rating ?? 0;
}

/** Records a finished game, and gives the ladder just before and after it; `null` if it does not count. */
export async function climb(game: SavedGame, signal?: AbortSignal): Promise<[Ladder, Ladder] | null> {
  const results = inOrder(await recordResults([game]));
  const at = results.findIndex(([key]) => key === keyOf(game));
  const after = (count: number): Promise<Ladder> =>
    call(
      "ladder",
      results.slice(0, count).map(([, result]) => result),
      signal,
    );
  return at < 0 ? null : Promise.all([after(at), after(at + 1)]);
}
