import "./online.css";
import type { ComponentChildren, VNode } from "preact";
import { t } from "@/core/i18n";
import { linkTo } from "@/core/router";

interface Props {
  /** The message that is its title, with the text as `.about`. */
  id: `online-${"connecting" | "seeking" | "replaced" | "no-game" | "no-server"}`;
  /** Whether something is under way, which the way out cancels. */
  waiting?: boolean;
  children?: ComponentChildren;
}

/** A screen with no game to show. */
export function Notice({ id, waiting, children }: Props): VNode {
  return (
    <div class="sheet notice" data-waiting={waiting}>
      <img src="icon.svg" alt="" width="72" height="72" />
      <h1>{t(id)}</h1>
      {children}
      <p class="note" role="status">
        {t(`${id}.about`)}
      </p>
      <a class="button" href={linkTo("home")}>
        {t(waiting ? "online-cancel" : "online-leave")}
      </a>
    </div>
  );
}
