import type { VNode } from "preact";
import { t } from "@/core/i18n";
import { linkTo } from "@/core/router";
import { waitingGames } from "@/model/turns";
import { Icon } from "@/ui/Icon";

/** How many online games wait for a move or an answer. It leads to the only one, or to the list. */
export function TurnBadge(): VNode | null {
  const [first, ...others] = waitingGames.value;
  if (!first) return null;
  const [count, link] = [
    1 + others.length,
    others.length > 0 ? linkTo("games") : linkTo("online", { id: first.id }),
  ];
  return (
    <a
      class="turn-badge"
      href={link}
      aria-label={t("online-badge", { count })}
      title={t("online-badge", { count })}
    >
      <Icon name="bell" />
      {count}
    </a>
  );
}
