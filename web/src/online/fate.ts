import type { GameState, Order, Side } from "../api";

/**
 * What has become of a player's order, as far as the game shows: it has `landed`, it is `due` to be sent for the
 * game as it stands, or its moment is `missed`.
 */
export function fateOf(order: Order, game: GameState, side: Side): "landed" | "due" | "missed" {
  const { moves, takebacks, offer, outcome, next } = game;
  const isSameTurn = order.ply === moves.length && order.takebacks === takebacks;
  const fate = (hasLanded: boolean, isDue: boolean): "landed" | "due" | "missed" =>
    hasLanded ? "landed" : isDue ? "due" : "missed";
  switch (order.do) {
    case "move":
      return fate(moves[order.ply] === order.move, isSameTurn && !outcome);
    case "resign":
      return fate(outcome?.reason === "resignation" && outcome.winner !== side, !outcome);
    case "abort":
      return fate(outcome?.reason === "aborted", game.canAbort);
    case "claim":
      return fate(outcome?.winner === side, isSameTurn && !outcome);
    case "decline":
      return fate(offer?.what !== order.what || offer.by === side || !isSameTurn, true);
    case "offer": {
      const isAgreed = {
        draw: outcome?.reason === "agreement",
        takeback: takebacks > order.takebacks,
        rematch: !!next,
      }[order.what];
      const stands = offer?.by === side && offer.what === order.what;
      return fate(isAgreed || stands, isSameTurn && !outcome === (order.what !== "rematch"));
    }
  }
}
