import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { t, wordsOf } from "@/core/i18n";
import { rivalName } from "@/model/game/names";
import { changeSettings, settings } from "@/model/settings";
import { Confirm } from "@/ui/Dialog";
import type { ToolProps } from "@/ui/Tool";
import { GameTools } from "@/widgets/game/GameTools";
import type { PlaySession } from "./PlaySession";

/** The two answers to the coach's warning, in the place of the other buttons. */
export function TakeBack({ session, onPlayOn }: { session: PlaySession; onPlayOn: () => void }): VNode {
  const box = useRef<HTMLDivElement>(null);
  // The game waits for an answer, so in a small window that comes into sight.
  useEffect(() => void box.current?.scrollIntoView({ block: "nearest" }), []);
  return (
    <div ref={box} class="buttons">
      <button type="button" class="button" onClick={onPlayOn}>
        {t("play-on")}
      </button>
      <button type="button" class="button primary" onClick={() => session.do("undo")}>
        {t("take-back")}
      </button>
    </div>
  );
}

export function undoAndRedo(session: PlaySession): [ToolProps, ToolProps] {
  const { game, canUndo } = session.state.value;
  const tool = (action: "undo" | "redo", disabled: boolean): ToolProps => ({
    icon: action,
    label: t(action),
    repeats: true,
    disabled,
    onClick: () => session.do(action),
  });
  return [tool("undo", !canUndo), tool("redo", game.undone.length === 0)];
}

interface Props {
  session: PlaySession;
  onHint: () => void;
  onOfferDraw: () => void;
}

/** The buttons of a game that goes on, and the questions that they ask. */
export function Actions({ session, onHint, onOfferDraw }: Props): VNode {
  const [asking, ask] = useState<"resign" | "draw" | null>(null);
  const close = (): void => ask(null);
  const { game, view, actor } = session.state.value;
  const [words, { computer }, { coach }] = [wordsOf(view.rules), game, settings.value];
  const args = { side: actor, name: computer ? rivalName(computer.opponent) : "" };
  const draw = computer ? "draw-offer" : "draw-ask";
  const [undo, redo] = undoAndRedo(session);
  const hint: ToolProps = {
    icon: "hint",
    label: t("hint"),
    disabled: !session.board.host.mayMove(view),
    onClick: onHint,
  };
  const coaching: ToolProps = {
    icon: "coach",
    label: t("coach"),
    pressed: coach,
    onClick: () => changeSettings({ coach: !coach }),
  };
  const more: ToolProps[] = [
    redo,
    ...(computer ? [coaching] : []),
    { icon: "draw", label: t("draw"), onClick: () => ask("draw") },
    { icon: "resign", label: t("resign"), onClick: () => ask("resign") },
  ];
  return (
    <>
      <GameTools rules={view.rules} main={[undo, hint]} more={more} />
      {asking === "resign" && (
        <Confirm
          title={t("resign-ask")}
          text={words(computer ? "resign-ask.computer" : "resign-ask.friend", args)}
          yes={t("resign")}
          no={t("play-on")}
          onYes={() => session.do("resign")}
          onClose={close}
        />
      )}
      {asking === "draw" && (
        <Confirm
          title={t(draw)}
          text={words(`${draw}.text`, args)}
          yes={t(`${draw}.yes`)}
          no={t("play-on")}
          onYes={computer ? onOfferDraw : () => session.do("draw")}
          onClose={close}
        />
      )}
    </>
  );
}
