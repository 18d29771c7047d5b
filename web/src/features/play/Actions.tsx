import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t, wordsOf } from "@/core/i18n";
import { go } from "@/core/router";
import { rematch } from "@/model/game/start";
import { changeSettings, settings } from "@/model/settings";
import { Confirm } from "@/ui/Dialog";
import { Tool } from "@/ui/Tool";
import { RulesDialog } from "@/widgets/rules/RulesDialog";
import type { PlaySession } from "./PlaySession";

/** The two answers to the coach's warning, in the place of the other buttons. */
export function TakeBack({ session, onPlayOn }: { session: PlaySession; onPlayOn: () => void }): VNode {
  const box = useRef<HTMLDivElement>(null);
  // The game waits for an answer, so in a small window that comes into sight.
  useEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={box} class="buttons take-back">
      <button type="button" class="button" onClick={onPlayOn}>
        {t("play-on")}
      </button>
      <button type="button" class="button primary" onClick={() => session.do("undo")}>
        {t("take-back")}
      </button>
    </div>
  );
}

interface Props {
  session: PlaySession;
  onHint: () => void;
  onOfferDraw: () => void;
}

/** The row of buttons under the status line, and the questions that they ask. */
export function Actions({ session, onHint, onOfferDraw }: Props): VNode {
  const [asking, ask] = useState<"resign" | "draw" | "rules" | null>(null);
  const close = (): void => ask(null);
  const { game, view, actor, canUndo } = session.state.value;
  const words = wordsOf(view.rules);
  const { computer } = game;
  const { coach } = settings.value;
  const draw = computer ? "draw-offer" : "draw-ask";
  return (
    <div class="tools">
      <Tool repeats icon="undo" label={t("undo")} disabled={!canUndo} onClick={() => session.do("undo")} />
      <Tool
        repeats
        icon="redo"
        label={t("redo")}
        disabled={game.undone.length === 0}
        onClick={() => session.do("redo")}
      />
      {game.outcome ? (
        <>
          <Tool
            icon="analysis"
            label={t("review")}
            onClick={() => go("analysis", { game: game.id, review: "1" })}
          />
          <Tool icon="rematch" label={t("rematch")} onClick={() => rematch(game)} />
        </>
      ) : (
        <>
          <Tool icon="hint" label={t("hint")} disabled={!session.board.host.mayMove(view)} onClick={onHint} />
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
          text={words(computer ? "resign-ask.computer" : "resign-ask.friend", { side: actor })}
          yes={t("resign")}
          no={t("play-on")}
          onYes={() => session.do("resign")}
          onClose={close}
        />
      )}
      {asking === "draw" && (
        <Confirm
          title={t(draw)}
          text={words(`${draw}.text`, { side: actor })}
          yes={t(`${draw}.yes`)}
          no={t("play-on")}
          onYes={computer ? onOfferDraw : () => session.do("draw")}
          onClose={close}
        />
      )}
    </div>
  );
}
