import type { Command, GameState, Side } from "@/core/api";

/**
 * What has become of a player's command, as far as the game shows: it has `landed`, it is `due` to be sent for the
 * game as it stands, or its moment is `missed`.
 */
export function fateOf(command: Command, game: GameState, side: Side): "landed" | "due" | "missed" {
  const { moves, takebacks, offer, outcome, next } = game;
  const isSameTurn = command.ply === moves.length && command.takebacks === takebacks;
  const fate = (hasLanded: boolean, isDue: boolean): "landed" | "due" | "missed" =>
    hasLanded ? "landed" : isDue ? "due" : "missed";
  switch (command.do) {
    case "move":
      return fate(moves[command.ply] === command.move, isSameTurn && !outcome);
    case "resign":
      return fate(outcome?.reason === "resignation" && outcome.winner !== side, !outcome);
    case "abort":
      return fate(outcome?.reason === "aborted", game.canAbort);
    case "claim":
      return fate(outcome?.winner === side, isSameTurn && !outcome);
    case "decline":
      return fate(offer?.what !== command.what || offer.by === side || !isSameTurn, true);
    case "offer": {
      const isAgreed = {
        draw: outcome?.reason === "agreement",
        takeback: takebacks > command.takebacks,
        rematch: !!next,
      }[command.what];
      const stands = offer?.by === side && offer.what === command.what;
      return fate(isAgreed || stands, isSameTurn && !outcome === (command.what !== "rematch"));
    }
  }
}
