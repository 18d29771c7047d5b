import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameEnd, Proposal, Side, View } from "@/core/api";
import { t } from "@/core/i18n";
import { go, linkTo } from "@/core/router";
import { me, rename } from "@/model/player";
import { other } from "@/model/side";
import { Confirm } from "@/ui/Dialog";
import type { ToolProps } from "@/ui/Tool";
import { NameDialog } from "@/widgets/club/NameForm";
import { GameTools } from "@/widgets/game/GameTools";
import { useResultPicture } from "@/widgets/game/Result";
import type { LiveGame, Snapshot } from "./LiveGame";
import { useReactions } from "./Reactions";
import { useElapsed } from "./useElapsed";
import { castOf, review } from "./wording";

interface Props {
  game: LiveGame;
  snapshot: Snapshot;
  view: View;
}

/** Stands in for the other buttons while the opponent waits for an answer. */
function Answer({ game, what }: { game: LiveGame; what: Proposal }): VNode {
  return (
    <div class="buttons">
      <button type="button" class="button" onClick={() => game.give({ do: "decline", what })}>
        {t("online-decline")}
      </button>
      <button type="button" class="button primary" onClick={() => game.give({ do: "offer", what })}>
        {t("online-accept")}
      </button>
    </div>
  );
}

function toTournament({ fixture }: Snapshot): ToolProps[] {
  if (!fixture) return [];
  return [
    { icon: "trophy", label: t("tournament"), onClick: () => go("tournament", { id: fixture.tournament }) },
  ];
}

function Playing({ game, snapshot, view, side }: Props & { side: Side }): VNode {
  const [asking, ask] = useState<"resign" | "name" | null>(null);
  const close = (): void => ask(null);
  const [react, reactions] = useReactions(game);
  const opponent = snapshot.players[other(side)];
  const mayOffer = opponent && !snapshot.offer;
  const wait = opponent?.claimableIn ?? null;
  const seconds = Math.ceil(((wait ?? 0) - useElapsed(snapshot.heard, wait !== null)) / 1000);
  const draw: ToolProps = {
    icon: "draw",
    label: t("draw"),
    disabled: !mayOffer,
    onClick: () => game.give({ do: "offer", what: "draw" }),
  };
  const claim: ToolProps = {
    icon: "check",
    label: seconds > 0 ? t("online-claim.soon", { seconds }) : t("online-claim"),
    disabled: seconds > 0,
    onClick: () => game.give({ do: "claim" }),
  };
  const leave: ToolProps = snapshot.canAbort
    ? { icon: "close", label: t("online-abort"), onClick: () => game.give({ do: "abort" }) }
    : { icon: "resign", label: t("resign"), onClick: () => ask("resign") };
  const takeback: ToolProps = {
    icon: "undo",
    label: t("online-takeback"),
    disabled: !mayOffer || !view.turns.slice(snapshot.given).some((turn) => turn.side === side),
    onClick: () => game.give({ do: "offer", what: "takeback" }),
  };
  const more: ToolProps[] = [
    ...(snapshot.rated || snapshot.fixture ? [] : [takeback]),
    ...toTournament(snapshot),
    { icon: "pencil", label: t("online-rename"), onClick: () => ask("name") },
  ];
  if (snapshot.offer?.by === other(side) && !asking) return <Answer game={game} what={snapshot.offer.what} />;
  return (
    <>
      <GameTools
        rules={view.rules}
        main={[...(opponent ? [react] : []), wait === null ? draw : claim, leave]}
        more={more}
      />
      {reactions}
      {asking === "resign" && (
        <Confirm
          title={t("resign-ask")}
          text={t("online-resign")}
          yes={t("resign")}
          no={t("play-on")}
          onYes={() => game.give({ do: "resign" })}
          onClose={close}
        />
      )}
      {asking === "name" && (
        <NameDialog label={t("your-name")} initial={me.value?.name ?? ""} onName={rename} onClose={close} />
      )}
    </>
  );
}

function Finished({ game, snapshot, view, end }: Props & { end: GameEnd }): VNode {
  const [{ next, players, offer }, side] = [snapshot, game.side.value];
  const [share, picture] = useResultPicture({ end, view, cast: castOf(snapshot, side) });
  const [react, reactions] = useReactions(game);
  const isEmpty = snapshot.moves.length === 0;
  const main: ToolProps[] = [
    ...(side && players.white && players.black ? [react] : []),
    { icon: "analysis", label: t("review"), disabled: isEmpty, onClick: () => review(snapshot, side) },
    { ...share, disabled: isEmpty || end.reason === "aborted" },
  ];
  const onward = (): VNode | null => {
    if (side && offer?.by === other(side)) return <Answer game={game} what={offer.what} />;
    if (snapshot.fixture && !next) {
      return (
        <a class="button primary" href={linkTo("tournament", { id: snapshot.fixture.tournament })}>
          {t("tournament.back")}
        </a>
      );
    }
    if (!next && !(side && players.white && players.black)) return null;
    return (
      <button
        type="button"
        class="button primary"
        aria-busy={!!offer}
        onClick={() =>
          next ? go("online", { id: next }) : offer || game.give({ do: "offer", what: "rematch" })
        }
      >
        {t(next ? "online-next" : "rematch")}
      </button>
    );
  };
  return (
    <>
      {onward()}
      <GameTools rules={view.rules} main={main} more={[]} />
      {picture}
      {reactions}
    </>
  );
}

/** What a player can do besides moving. While the game lasts, none of it comes from the engine. */
export function Commands(props: Props): VNode {
  const [side, end] = [props.game.side.value, props.snapshot.outcome];
  if (end) return <Finished {...props} end={end} />;
  return side ? (
    <Playing {...props} side={side} />
  ) : (
    <GameTools rules={props.view.rules} main={toTournament(props.snapshot)} more={[]} />
  );
}
