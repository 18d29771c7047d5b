import type { VNode } from "preact";
import type { Side, View } from "@/core/api";
import { t, wordsOf } from "@/core/i18n";
import { PlayerBar } from "@/widgets/board/PlayerBar";
import { ClockFace } from "@/widgets/clock/ClockFace";
import type { LiveGame, Snapshot } from "./LiveGame";
import { useElapsed } from "./useElapsed";

function LiveClock({ snapshot, side }: { snapshot: Snapshot; side: Side }): VNode | null {
  const runsIn = snapshot.turn === side ? snapshot.clockRunsIn : null;
  const elapsed = useElapsed(snapshot.heard, runsIn !== null);
  const used = runsIn === null ? 0 : Math.max(0, elapsed - runsIn);
  return snapshot.clock && <ClockFace left={snapshot.clock[side]} used={used} />;
}

interface Props {
  game: LiveGame;
  snapshot: Snapshot;
  view: View;
  side: Side;
}

/** A player's bar, with their clock and whether they are connected. */
export function Seat({ game, snapshot, view, side }: Props): VNode {
  const [player, colour] = [snapshot.players[side], wordsOf(view.rules)(side)];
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
  const active = !snapshot.outcome && snapshot.turn === side;
  return (
    <PlayerBar controller={game.board} view={view} side={side} name={name} detail={detail} active={active}>
      <LiveClock snapshot={snapshot} side={side} />
    </PlayerBar>
  );
}
