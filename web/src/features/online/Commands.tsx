import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Proposal, Side, View } from "@/core/api";
import { t } from "@/core/i18n";
import { go } from "@/core/router";
import { other } from "@/model/side";
import { Confirm, Dialog } from "@/ui/Dialog";
import { Tool } from "@/ui/Tool";
import { NameField } from "@/widgets/player/NameField";
import { RulesDialog } from "@/widgets/rules/RulesDialog";
import type { LiveGame, Snapshot } from "./LiveGame";
import { useElapsed } from "./useElapsed";
import { review } from "./wording";

interface Props {
  game: LiveGame;
  snapshot: Snapshot;
  view: View;
}

type Asking = "resign" | "name" | "rules" | null;

/** Stands in for the other buttons while the opponent waits for an answer. */
function Answer({ game, what }: { game: LiveGame; what: Proposal }): VNode {
  return (
    <div class="answer">
      <button type="button" class="button" onClick={() => game.give({ do: "decline", what })}>
        {t("online-decline")}
      </button>
      <button type="button" class="button primary" onClick={() => game.give({ do: "offer", what })}>
        {t("online-accept")}
      </button>
    </div>
  );
}

function Claim({ game, snapshot, wait }: { game: LiveGame; snapshot: Snapshot; wait: number }): VNode {
  const seconds = Math.ceil((wait - useElapsed(snapshot.heard, true)) / 1000);
  return (
    <Tool
      icon="check"
      label={seconds > 0 ? t("online-claim.soon", { seconds }) : t("online-claim")}
      disabled={seconds > 0}
      onClick={() => game.give({ do: "claim" })}
    />
  );
}

function Playing({
  game,
  snapshot,
  view,
  side,
  ask,
}: Props & { side: Side; ask: (what: Asking) => void }): VNode {
  const opponent = snapshot.players[other(side)];
  const mayOffer = opponent && !snapshot.offer;
  const wait = opponent?.claimableIn ?? null;
  return (
    <>
      <Tool
        icon="undo"
        label={t("online-takeback")}
        disabled={!mayOffer || !view.turns.some((turn) => turn.side === side)}
        onClick={() => game.give({ do: "offer", what: "takeback" })}
      />
      {wait === null ? (
        <Tool
          icon="draw"
          label={t("draw")}
          disabled={!mayOffer}
          onClick={() => game.give({ do: "offer", what: "draw" })}
        />
      ) : (
        <Claim game={game} snapshot={snapshot} wait={wait} />
      )}
      {snapshot.canAbort ? (
        <Tool icon="close" label={t("online-abort")} onClick={() => game.give({ do: "abort" })} />
      ) : (
        <Tool icon="resign" label={t("resign")} onClick={() => ask("resign")} />
      )}
      <Tool icon="pencil" label={t("online-rename")} onClick={() => ask("name")} />
    </>
  );
}

function Finished({ game, snapshot }: Props): VNode {
  const { next, players } = snapshot;
  return (
    <>
      <Tool
        icon="analysis"
        label={t("review")}
        disabled={snapshot.moves.length === 0}
        onClick={() => review(snapshot)}
      />
      {next && <Tool icon="forward" label={t("online-next")} onClick={() => go("online", { id: next })} />}
      {!next && game.side.value && (
        <Tool
          icon="rematch"
          label={t("rematch")}
          disabled={!!snapshot.offer || !players.white || !players.black}
          onClick={() => game.give({ do: "offer", what: "rematch" })}
        />
      )}
    </>
  );
}

/** What a player can do besides moving. While the game lasts, none of it comes from the engine. */
export function Commands(props: Props): VNode {
  const { game, snapshot, view } = props;
  const [asking, ask] = useState<Asking>(null);
  const close = (): void => ask(null);
  const rename = (event: Event): void => {
    event.preventDefault();
    close();
    game.rejoin();
  };
  const side = game.side.value;
  if (side && snapshot.offer?.by === other(side) && !asking)
    return <Answer game={game} what={snapshot.offer.what} />;
  return (
    <div class="tools">
      {snapshot.outcome ? <Finished {...props} /> : side && <Playing {...props} side={side} ask={ask} />}
      <Tool icon="rules" label={t("rules")} onClick={() => ask("rules")} />
      {asking === "rules" && <RulesDialog rules={view.rules} onClose={close} />}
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
        <Dialog title={t("online-rename")} onClose={close}>
          <form class="stack" onSubmit={rename}>
            <NameField />
            <button type="submit" class="button primary">
              {t("online-rename.save")}
            </button>
          </form>
        </Dialog>
      )}
    </div>
  );
}
