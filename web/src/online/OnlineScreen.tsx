import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Side } from "../api";
import { hasServer } from "../api/http";
import { Board } from "../board/Board";
import { other } from "../board/geometry";
import type { Shown } from "../board/table";
import { useMoveSounds } from "../board/useMoveSounds";
import { t } from "../i18n";
import { MoveCard } from "../play/MoveCard";
import { rulesName } from "../play/names";
import { describeEarlier } from "../play/status";
import { useEarlier } from "../play/useEarlier";
import { go, route } from "../shell/router";
import { askToKeep } from "../store/persistence";
import { KeepOffer } from "../study/KeepOffer";
import { Stage } from "../ui/Stage";
import { Status } from "../ui/Status";
import { useAsync } from "../ui/useAsync";
import { Invite } from "./Invite";
import { LiveGame, type News } from "./LiveGame";
import { Notice } from "./Notice";
import { Orders } from "./Orders";
import { Seat } from "./Seat";
import { loadTicket, ticketFor } from "./tickets";
import { describeLive, timeName } from "./wording";

/** Most previews never see the game's id, which is in the fragment. Those that run the page say what they are. */
const PREVIEWER = /bot\b|preview|externalhit|whatsapp|crawler|spider/i;

/** Goes on to a rematch that is agreed while the game is open. */
function useRematch(next: string | null): void {
  const known = useRef(next);
  useEffect(() => {
    if (next && !known.current) go("online", { id: next });
  }, [next]);
}

/** Says in the tab's title that it is the player's turn. */
function useTurnInTitle(isYourTurn: boolean): void {
  useEffect(() => {
    if (!isYourTurn) return;
    const usual = document.title;
    document.title = t("online-title");
    return () => {
      document.title = usual;
    };
  }, [isYourTurn]);
}

function describeTerms({ time, score, watchers }: News, near: Side): string {
  const parts = [
    timeName(time),
    score.white + score.black > 0 && t("online-score", { near: score[near], far: score[other(near)] }),
    watchers > 0 && t("online-watchers", { count: watchers }),
  ];
  return parts.filter(Boolean).join(" · ");
}

interface Props {
  game: LiveGame;
  news: News;
  shown: Shown;
  /** Takes a free seat, for one who was not given it at once. */
  onJoin: () => void;
}

function Game({ game, news, shown, onJoin }: Props): VNode {
  const { view } = shown;
  const earlier = useEarlier(shown.game);
  const { moves } = shown.game;
  const side = game.side.value;
  const near = side ?? "white";
  const hasFreeSeat = !news.outcome && !(news.players.white && news.players.black);
  useMoveSounds(earlier.view ?? view);
  useRematch(news.next);
  useEffect(() => {
    if (news.outcome || hasFreeSeat) askToKeep();
  }, [!news.outcome, hasFreeSeat]);
  useTurnInTitle(news.turn === side && !news.outcome && !hasFreeSeat);
  const seat = (each: Side): VNode => (
    <Seat game={game} news={news} view={earlier.view ?? view} side={each} />
  );
  const back = earlier.view && { view: earlier.view, onTap: () => earlier.step(moves.length) };
  const board = <Board table={game.table} earlier={back} />;
  return (
    <Stage title={t("screen-online")} top={seat(other(near))} board={board} bottom={seat(near)}>
      <Status
        {...(earlier.view ? describeEarlier(earlier.view, moves.length) : describeLive(game, news, view))}
      />
      {hasFreeSeat && side && <Invite id={game.id} />}
      {hasFreeSeat && !side && (
        <button type="button" class="button primary" onClick={onJoin}>
          {t("online-join")}
        </button>
      )}
      <Orders game={game} news={news} view={view} />
      {side && news.outcome && <KeepOffer />}
      {!hasFreeSeat && (
        <MoveCard table={side && game.table} moves={moves} movers={view.movers} earlier={earlier}>
          {rulesName(view.rules)} <span class="note">{describeTerms(news, near)}</span>
        </MoveCard>
      )}
    </Stage>
  );
}

function Visit({ id }: { id: string }): VNode | null {
  const [hasAsked, ask] = useState(false);
  const game = useAsync(
    async (left) => {
      // If storage cannot say whether a seat is held here, a new secret might take the friend's as well.
      const held = await loadTicket(id);
      const joins = hasAsked || (held === null && !PREVIEWER.test(navigator.userAgent));
      const ticket = held ?? (joins ? await ticketFor(id) : null);
      left.throwIfAborted();
      const game = new LiveGame(id, ticket);
      left.addEventListener("abort", () => game.close());
      return game;
    },
    [hasAsked],
  );
  if (!game) return null;
  if (game.link.value === "no-game") return <Notice id="online-no-game" />;
  const [news, shown] = [game.news.value, game.table.shown.value];
  if (!news || !shown) return <Notice id="online-connecting" waiting />;
  return <Game game={game} news={news} shown={shown} onJoin={() => ask(true)} />;
}

export default function OnlineScreen(): VNode | null {
  const { screen, query } = route.value;
  const id = query.get("id");
  if (screen !== "online") return null;
  if (!hasServer) return <Notice id="online-no-server" />;
  return id ? <Visit key={id} id={id} /> : <Notice id="online-no-game" />;
}
