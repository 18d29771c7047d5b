import "./online.css";
import type { ComponentChildren, VNode } from "preact";
import { t } from "@/core/i18n";
import { linkTo } from "@/core/router";

interface Props {
  /** The message that is its title, with the text as `.about`. */
  id: `online-${"connecting" | "seeking" | "cut-off" | "replaced" | "no-game" | "no-server"}`;
  /** Whether something is under way, which the way out cancels. */
  waiting?: boolean;
  /** With this, the way out leads to the lobby. */
  onLeave?: () => void;
  children?: ComponentChildren;
}

/** A screen with no game to show. */
export function Notice({ id, waiting, onLeave, children }: Props): VNode {
  return (
    <div class="sheet notice" data-waiting={waiting}>
      <img src="icon.svg" alt="" width="72" height="72" />
      <h1>{t(id)}</h1>
      <p class="note" role="status">
        {t(`${id}.about`)}
      </p>
      {children}
      <a class="button" href={linkTo(onLeave ? "lobby" : "home")} onClick={onLeave}>
        {t(waiting ? "online-cancel" : "online-leave")}
      </a>
    </div>
  );
}
