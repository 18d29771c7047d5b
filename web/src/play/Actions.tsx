import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../api";
import { other } from "../board/geometry";
import type { Outcome } from "../board/wording";
import { t, wordsOf } from "../i18n";
import { go } from "../shell/router";
import { changeSettings, settings } from "../store/settings";
import { Confirm } from "../ui/Dialog";
import { Tool } from "../ui/Tool";
import { RulesDialog } from "./RulesDialog";
import { redo, rematchOf, type SavedGame, undo } from "./savedGame";
import { change, table } from "./session";
import { startGame } from "./start";

function declare(game: SavedGame, outcome: Outcome): Promise<void> {
  return change((now) => (now.id === game.id && !now.outcome ? { ...now, outcome, undone: [] } : null));
}

const takeBack = (): Promise<void> => change((now, { movers }) => undo(now, movers));

/** The two answers to the coach's warning, in the place of the other buttons. */
export function TakeBack({ onPlayOn }: { onPlayOn: () => void }): VNode {
  return (
    <div class="buttons take-back">
      <button type="button" class="button" onClick={onPlayOn}>
        {t("play-on")}
      </button>
      <button type="button" class="button primary" onClick={takeBack}>
        {t("take-back")}
      </button>
    </div>
  );
}

interface Props {
  game: SavedGame;
  view: View;
  onHint: () => void;
  onOfferDraw: () => void;
}

/** The row of buttons under the status line, and the questions that they ask. */
export function Actions({ game, view, onHint, onOfferDraw }: Props): VNode {
  const [asking, ask] = useState<"resign" | "draw" | "rules" | null>(null);
  const close = (): void => ask(null);
  const words = wordsOf(view.rules.preset);
  const { computer } = game;
  const { coach } = settings.value;
  const actor = computer ? other(computer.side) : view.turn;
  const sides = { side: words(actor), other: words(other(actor)) };
  const draw = computer ? "draw-offer" : "draw-ask";
  return (
    <div class="tools">
      <Tool repeats icon="undo" label={t("undo")} disabled={!undo(game, view.movers)} onClick={takeBack} />
      <Tool repeats icon="redo" label={t("redo")} disabled={!redo(game)} onClick={() => change(redo)} />
      {game.outcome ? (
        <>
          <Tool
            icon="analysis"
            label={t("review")}
            onClick={() => go("analysis", { game: game.id, review: "1" })}
          />
          <Tool icon="rematch" label={t("rematch")} onClick={() => startGame(rematchOf(game), game.start)} />
        </>
      ) : (
        <>
          <Tool icon="hint" label={t("hint")} disabled={!table.host.mayMove(view)} onClick={onHint} />
          {computer && (
            <Tool
              icon="coach"
              label={t("coach")}
              pressed={coach}
              onClick={() => changeSettings({ coach: !coach })}
            />
          )}
          <Tool icon="draw" label={t("draw")} onClick={() => ask("draw")} />
          <Tool icon="resign" label={t("resign")} onClick={() => ask("resign")} />
        </>
      )}
      <Tool icon="rules" label={t("rules")} onClick={() => ask("rules")} />
      {asking === "rules" && <RulesDialog rules={view.rules} onClose={close} />}
      {asking === "resign" && (
        <Confirm
          title={t("resign-ask")}
          text={t(computer ? "resign-ask.computer" : "resign-ask.friend", sides)}
          yes={t("resign")}
          no={t("play-on")}
          onYes={() => declare(game, { winner: other(actor), reason: "resignation" })}
          onClose={close}
        />
      )}
      {asking === "draw" && (
        <Confirm
          title={t(draw)}
          text={t(`${draw}.text`, sides)}
          yes={t(`${draw}.yes`)}
          no={t("play-on")}
          onYes={computer ? onOfferDraw : () => declare(game, { winner: null, reason: "agreement" })}
          onClose={close}
        />
      )}
    </div>
  );
}
