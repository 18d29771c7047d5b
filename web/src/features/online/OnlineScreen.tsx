import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Side } from "@/core/api";
import { hasServer } from "@/core/api/http";
import { t } from "@/core/i18n";
import { go, route } from "@/core/router";
import { askToKeep } from "@/core/storage/persistence";
import { loadTicket, type Ticket, ticketFor } from "@/model/seats";
import { other } from "@/model/side";
import { markDay } from "@/model/streak";
import { Stage } from "@/ui/Stage";
import { Status } from "@/ui/Status";
import { useAsync } from "@/ui/useAsync";
import { useSession } from "@/ui/useSession";
import { Board } from "@/widgets/board/Board";
import type { Shown } from "@/widgets/board/BoardController";
import { useMoveFeedback, useResultFeedback } from "@/widgets/board/feedback";
import { timeName } from "@/widgets/clock/names";
import { ResultFigure, resultOf } from "@/widgets/game/Result";
import { MoveCard } from "@/widgets/moves/MoveCard";
import { useEarlier } from "@/widgets/moves/useEarlier";
import { KeepOffer } from "@/widgets/player/KeepOffer";
import { rulesName } from "@/widgets/rules/names";
import { Commands } from "./Commands";
import { Invite } from "./Invite";
import { LiveGame, type Snapshot } from "./LiveGame";
import { Notice } from "./Notice";
import { Seat } from "./Seat";
import { castOf, describeLive } from "./wording";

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

function describeTerms({ time, score, watchers }: Snapshot, near: Side): string {
  const parts = [
    timeName(time),
    score.white + score.black > 0 && t("online-score", { near: score[near], far: score[other(near)] }),
    watchers > 0 && t("online-watchers", { count: watchers }),
  ];
  return parts.filter(Boolean).join(" · ");
}

interface Props {
  game: LiveGame;
  snapshot: Snapshot;
  shown: Shown;
  /** Takes a free seat, for one who was not given it at once. */
  onJoin: () => void;
}

function Game({ game, snapshot, shown, onJoin }: Props): VNode {
  const { view } = shown;
  const [side, { outcome }] = [game.side.value, snapshot];
  const cast = castOf(snapshot, side);
  const earlier = useEarlier(shown.game, cast);
  const { past } = earlier;
  const result = resultOf(outcome, cast.you);
  useResultFeedback(result, view.rules);
  const wasLive = useRef(!outcome).current;
  useEffect(() => {
    if (wasLive && side && outcome && outcome.reason !== "aborted") void markDay();
  }, [!outcome]);
  const near = side ?? "white";
  const hasFreeSeat = !snapshot.outcome && !(snapshot.players.white && snapshot.players.black);
  useMoveFeedback(past?.view ?? view);
  useRematch(snapshot.next);
  useEffect(() => {
    if (snapshot.outcome || hasFreeSeat) askToKeep();
  }, [!snapshot.outcome, hasFreeSeat]);
  useTurnInTitle(snapshot.turn === side && !snapshot.outcome && !hasFreeSeat);
  const seat = (each: Side): VNode => (
    <Seat game={game} snapshot={snapshot} view={past?.view ?? view} side={each} />
  );
  const board = <Board controller={game.board} earlier={past} />;
  return (
    <Stage
      title={t("screen-online")}
      top={seat(other(near))}
      board={board}
      bottom={seat(near)}
      foot={<Commands game={game} snapshot={snapshot} view={view} />}
      result={result}
    >
      <Status {...(past?.status ?? describeLive(game, snapshot, view))}>
        {outcome && !past && <ResultFigure end={outcome} view={view} cast={cast} />}
      </Status>
      {hasFreeSeat && side && <Invite id={game.id} game={view.rules.game} />}
      {hasFreeSeat && !side && (
        <button type="button" class="button primary" onClick={onJoin}>
          {t("online-join")}
        </button>
      )}
      {side && snapshot.outcome && <KeepOffer />}
      {!hasFreeSeat && (
        <MoveCard controller={side && game.board} shown={shown} earlier={earlier}>
          {rulesName(view.rules)} <span class="note">{describeTerms(snapshot, near)}</span>
        </MoveCard>
      )}
    </Stage>
  );
}

function Visit({ id }: { id: string }): VNode | null {
  const [hasAsked, ask] = useState(false);
  const found = useAsync(async () => {
    // If storage cannot say whether a seat is held here, a new secret might take the friend's as well.
    const held = await loadTicket(id);
    const joins = hasAsked || (held === null && !PREVIEWER.test(navigator.userAgent));
    return { ticket: held ?? (joins ? await ticketFor(id) : null) };
  }, [hasAsked]);
  return found ? <Attendance id={id} ticket={found.ticket} onJoin={() => ask(true)} /> : null;
}

function Attendance({
  id,
  ticket,
  onJoin,
}: {
  id: string;
  ticket: Ticket | null;
  onJoin: () => void;
}): VNode {
  const game = useSession(() => new LiveGame(id, ticket), [ticket]);
  if (game.link.value === "no-game") return <Notice id="online-no-game" />;
  const [snapshot, shown] = [game.snapshot.value, game.board.shown.value];
  if (!snapshot || !shown) return <Notice id="online-connecting" waiting />;
  return <Game game={game} snapshot={snapshot} shown={shown} onJoin={onJoin} />;
}

export default function OnlineScreen(): VNode | null {
  const { screen, query } = route.value;
  const id = query.get("id");
  if (screen !== "online") return null;
  if (!hasServer()) return <Notice id="online-no-server" />;
  return id ? <Visit key={id} id={id} /> : <Notice id="online-no-game" />;
}
