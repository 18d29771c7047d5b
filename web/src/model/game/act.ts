/** Asking the core to do something in a saved game. It referees the moves, the clock and all else. */
import { type BadInput, call, type LocalAction, type LocalView } from "@/core/api";
import { type SavedGame, specOf } from "./schema";

/** A game, with all that the core says of it. */
export interface Refereed extends Pick<LocalView, "view" | "running" | "actor" | "canUndo"> {
  game: SavedGame;
}

/** The game after an action; or why its input is no move; or `null` if there is nothing of the kind to do. */
export async function act(
  game: SavedGame,
  action: LocalAction,
  signal?: AbortSignal,
): Promise<Refereed | BadInput | null> {
  const { given, computer, outcome, clock, undone, begun, helped } = game;
  const spec = { ...specOf(game), rules: game.rules || undefined };
  const request = { game: spec, given, computer: computer?.side ?? null, action };
  const answer = await call(
    "act",
    { ...request, standing: { outcome, clock, undone, begun, helped } },
    signal,
  );
  if (answer === "notNow") return null;
  if ("refused" in answer) return answer.refused;
  const { moves, pending, standing, ...said } = answer.done;
  return { ...said, game: { ...game, ...standing, moves, pending, rules: said.view.rules.text } };
}

/** Does an action that cannot be refused. */
export async function referee(
  game: SavedGame,
  action: LocalAction = "show",
  signal?: AbortSignal,
): Promise<Refereed> {
  const done = await act(game, action, signal);
  if (!done || "why" in done) throw new Error("this game cannot be opened");
  return done;
}
