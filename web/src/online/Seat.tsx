import type { VNode } from "preact";
import type { Side, View } from "../api";
import { PlayerBar } from "../board/PlayerBar";
import { t, wordsOf } from "../i18n";
import { ClockFace } from "../play/ClockFace";
import type { LiveGame, News } from "./LiveGame";
import { useElapsed } from "./useElapsed";

function LiveClock({ news, side }: { news: News; side: Side }): VNode | null {
  const runsIn = news.turn === side ? news.clockRunsIn : null;
  const elapsed = useElapsed(news.heard, runsIn !== null);
  const used = runsIn === null ? 0 : Math.max(0, elapsed - runsIn);
  return news.clock && <ClockFace ms={Math.max(0, news.clock[side] - used)} />;
}

interface Props {
  game: LiveGame;
  news: News;
  view: View;
  side: Side;
}

/** A player's bar, with their clock and whether they are connected. */
export function Seat({ game, news, view, side }: Props): VNode {
  const [player, colour] = [news.players[side], wordsOf(view.rules.preset)(side)];
  const isYou = side === game.side.value;
  const name = player?.name ?? (isYou ? t("you") : player ? colour : t("online-free-seat"));
  const isHere = player?.connected && game.link.value === "connected";
  const detail = (
    <>
      {name !== colour && colour}
      {player && !isYou && (
        <span class="presence" data-here={isHere}>
          {t(isHere ? "online-here" : "online-away")}
        </span>
      )}
    </>
  );
  const active = !news.outcome && news.turn === side;
  return (
    <PlayerBar table={game.table} view={view} side={side} name={name} detail={detail} active={active}>
      <LiveClock news={news} side={side} />
    </PlayerBar>
  );
}
