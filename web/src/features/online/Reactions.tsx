import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Reacted, Reaction } from "@/core/api";
import { t } from "@/core/i18n";
import { changeSettings, settings } from "@/model/settings";
import { Switch } from "@/ui/Choice";
import { Dialog } from "@/ui/Dialog";
import type { ToolProps } from "@/ui/Tool";
import type { LiveGame } from "./LiveGame";

const REACTIONS: Reaction[] = ["hello", "good-luck", "good-move", "oops", "thanks", "good-game"];
const SHOWN_MS = 5000;
/** A little longer than the server asks. */
const PAUSE_MS = 4000;

/** A reaction for as long as it is shown. One from before the game was opened is not. */
export function useFreshReaction(reacted: Reacted | null | undefined): Reaction | undefined {
  const [shown, show] = useState<Reaction>();
  const old = useRef(reacted?.number).current;
  useEffect(() => {
    show(reacted?.number === old ? undefined : reacted?.what);
    const timer = setTimeout(() => show(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [reacted?.number]);
  return shown;
}

/** The button for the few things that players can say, and its sheet. */
export function useReactions(game: LiveGame): [ToolProps, VNode | false] {
  const [isOpen, setOpen] = useState(false);
  const [isPaused, setPaused] = useState(false);
  const say = (reaction: Reaction): void => {
    game.react(reaction);
    setOpen(false);
    setPaused(true);
    setTimeout(() => setPaused(false), PAUSE_MS);
  };
  const sheet = isOpen && (
    <Dialog title={t("react")} onClose={() => setOpen(false)}>
      <div class="menu">
        {REACTIONS.map((reaction) => (
          <button key={reaction} type="button" onClick={() => say(reaction)}>
            {t(`reaction.${reaction}`)}
          </button>
        ))}
      </div>
      <Switch
        label={t("react.mute")}
        on={!settings.value.reactions}
        onChange={(on) => changeSettings({ reactions: !on })}
      />
    </Dialog>
  );
  return [
    { icon: "smile", label: t("react"), bare: true, disabled: isPaused, onClick: () => setOpen(true) },
    sheet,
  ];
}
