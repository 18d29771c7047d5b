import "./club.css";
import type { ComponentChildren, VNode } from "preact";
import { hasServer } from "@/core/api/http";
import { t } from "@/core/i18n";
import { linkTo, route } from "@/core/router";
import { clubScreens } from "@/model/turns";
import { Icon } from "@/ui/Icon";
import { useCounted } from "@/ui/useCounted";

interface Props {
  title: string | undefined;
  /** Why what is shown may be out of date. */
  trouble?: string | false;
  children?: ComponentChildren;
}

/** A screen of the server's club, with the way back to its lobby. */
export function Page({ title, trouble, children }: Props): VNode {
  useCounted(clubScreens);
  const said = hasServer() ? trouble : t("online-no-server.about");
  return (
    <div class="sheet club">
      <header>
        {route.value.screen !== "lobby" && (
          <a class="tool" href={linkTo("lobby")} aria-label={t("screen-lobby")}>
            <Icon name="back" />
          </a>
        )}
        <h1>
          <bdi>{title ?? t(said ? "screen-lobby" : "online-connecting")}</bdi>
        </h1>
      </header>
      {said && (
        <p class="trouble" role="status">
          {said}
        </p>
      )}
      {hasServer() && children}
    </div>
  );
}
