import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Side } from "@/core/api";
import { askOnce } from "@/core/api/http";
import { t } from "@/core/i18n";
import { go } from "@/core/router";
import { allTickets, deleteTicket, type SeenGame, type Ticket, updateTicket } from "@/model/seats";
import { other } from "@/model/side";
import { useAsync } from "@/ui/useAsync";
import { GameList } from "@/widgets/games/GameList";
import { GameRow } from "@/widgets/games/GameRow";
import { review } from "./wording";

type Seated = Ticket & { side: Side; state: SeenGame };

/** In the order of the list. */
const STANDINGS = ["your-turn", "their-turn", "unjoined", "over"] as const;

function standing({ side, state }: Seated): (typeof STANDINGS)[number] {
  if (state.outcome) return "over";
  if (!state.players[other(side)]) return "unjoined";
  return state.turn === side ? "your-turn" : "their-turn";
}

function headline(ticket: Seated): string {
  const { outcome } = ticket.state;
  const now = standing(ticket);
  if (!outcome) return now === "over" ? "" : t(`online-standing.${now}`);
  if (outcome.winner) return t(outcome.winner === ticket.side ? "game-won" : "game-lost");
  return t(outcome.reason === "aborted" ? "result-aborted" : "result-draw");
}

/** Asks the server about every game that can still change. Without it, they stay as last seen. */
async function refresh(signal: AbortSignal): Promise<number> {
  const update = async (ticket: Ticket): Promise<void> => {
    const { side, state } = ticket;
    if (!side || (state?.outcome && !state.offer)) return;
    const game = await askOnce(`api/games/${encodeURIComponent(ticket.id)}`, null, signal);
    await updateTicket(ticket, side, JSON.parse(game));
  };
  await Promise.allSettled((await allTickets()).map(update));
  return Date.now();
}

/** The player's online games, those that wait for their move first. */
export function OnlineGames(): VNode | null {
  const [changes, setChanges] = useState(0);
  const refreshed = useAsync(refresh, []);
  const tickets = useAsync(async () => {
    const seated = (await allTickets()).filter((ticket): ticket is Seated => !!ticket.side && !!ticket.state);
    const rank = (ticket: Seated): number => STANDINGS.indexOf(standing(ticket));
    return seated.sort((a, b) => rank(a) - rank(b) || b.updated - a.updated);
  }, [refreshed, changes]);
  if (!tickets?.length) return null;
  const row = (ticket: Seated, onDelete: () => void): VNode => {
    const { id, side, state, updated } = ticket;
    const name = state.players[other(side)]?.name;
    return (
      <GameRow
        key={id}
        game={{ rules: state.rules, moves: state.moves }}
        headline={() => headline(ticket)}
        urgent={standing(ticket) === "your-turn"}
        opponent={(words) =>
          name ? t("online-against", { name }) : words("online-against.unnamed", { side })
        }
        updated={updated}
        onOpen={() => go("online", { id })}
        onReview={state.outcome ? () => review(state, side) : undefined}
        onDelete={onDelete}
      />
    );
  };
  const remove = async ({ id }: Ticket): Promise<void> => {
    await deleteTicket(id);
    setChanges(changes + 1);
  };
  return (
    <>
      <h2>{t("online-games")}</h2>
      <GameList games={tickets} row={row} warning={t("online-games.delete")} onDelete={remove} />
      <h2>{t("online-games.others")}</h2>
    </>
  );
}
