import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Proposal, Side, View } from "../api";
import { other } from "../board/geometry";
import { t } from "../i18n";
import { NameField } from "../play/NameField";
import { RulesDialog } from "../play/RulesDialog";
import { go } from "../shell/router";
import { Confirm, Dialog } from "../ui/Dialog";
import { Tool } from "../ui/Tool";
import type { LiveGame, News } from "./LiveGame";
import { useElapsed } from "./useElapsed";
import { review } from "./wording";

interface Props {
  game: LiveGame;
  news: News;
  view: View;
}

type Asking = "resign" | "name" | "rules" | null;

/** Stands in for the other buttons while the opponent waits for an answer. */
function Answer({ game, what }: { game: LiveGame; what: Proposal }): VNode {
  return (
    <div class="answer">
      <button type="button" class="button" onClick={() => game.order({ do: "decline", what })}>
        {t("online-decline")}
      </button>
      <button type="button" class="button primary" onClick={() => game.order({ do: "offer", what })}>
        {t("online-accept")}
      </button>
    </div>
  );
}

function Claim({ game, news, wait }: { game: LiveGame; news: News; wait: number }): VNode {
  const seconds = Math.ceil((wait - useElapsed(news.heard, true)) / 1000);
  return (
    <Tool
      icon="check"
      label={seconds > 0 ? t("online-claim.soon", { seconds }) : t("online-claim")}
      disabled={seconds > 0}
      onClick={() => game.order({ do: "claim" })}
    />
  );
}

function Playing({
  game,
  news,
  view,
  side,
  ask,
}: Props & { side: Side; ask: (what: Asking) => void }): VNode {
  const opponent = news.players[other(side)];
  const mayOffer = opponent && !news.offer;
  const wait = opponent?.claimableIn ?? null;
  return (
    <>
      <Tool
        icon="undo"
        label={t("online-takeback")}
        disabled={!mayOffer || !view.movers.includes(side)}
        onClick={() => game.order({ do: "offer", what: "takeback" })}
      />
      {wait === null ? (
        <Tool
          icon="draw"
          label={t("draw")}
          disabled={!mayOffer}
          onClick={() => game.order({ do: "offer", what: "draw" })}
        />
      ) : (
        <Claim game={game} news={news} wait={wait} />
      )}
      {news.canAbort ? (
        <Tool icon="close" label={t("online-abort")} onClick={() => game.order({ do: "abort" })} />
      ) : (
        <Tool icon="resign" label={t("resign")} onClick={() => ask("resign")} />
      )}
      <Tool icon="pencil" label={t("online-rename")} onClick={() => ask("name")} />
    </>
  );
}

function Finished({ game, news }: Props): VNode {
  const { next, players } = news;
  return (
    <>
      <Tool
        icon="analysis"
        label={t("review")}
        disabled={news.moves.length === 0}
        onClick={() => review(news)}
      />
      {next && <Tool icon="forward" label={t("online-next")} onClick={() => go("online", { id: next })} />}
      {!next && game.side.value && (
        <Tool
          icon="rematch"
          label={t("rematch")}
          disabled={!!news.offer || !players.white || !players.black}
          onClick={() => game.order({ do: "offer", what: "rematch" })}
        />
      )}
    </>
  );
}

/** What a player can do besides moving. While the game lasts, none of it comes from the engine. */
export function Orders(props: Props): VNode {
  const { game, news, view } = props;
  const [asking, ask] = useState<Asking>(null);
  const close = (): void => ask(null);
  const rename = (event: Event): void => {
    event.preventDefault();
    close();
    game.rejoin();
  };
  const side = game.side.value;
  if (side && news.offer?.by === other(side) && !asking) return <Answer game={game} what={news.offer.what} />;
  return (
    <div class="tools">
      {news.outcome ? <Finished {...props} /> : side && <Playing {...props} side={side} ask={ask} />}
      <Tool icon="rules" label={t("rules")} onClick={() => ask("rules")} />
      {asking === "rules" && <RulesDialog rules={view.rules} onClose={close} />}
      {asking === "resign" && (
        <Confirm
          title={t("resign-ask")}
          text={t("online-resign")}
          yes={t("resign")}
          no={t("play-on")}
          onYes={() => game.order({ do: "resign" })}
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
