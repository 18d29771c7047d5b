import "./club.css";
import type { VNode } from "preact";
import type { Glimpse } from "@/core/api";
import { t } from "@/core/i18n";
import { linkTo } from "@/core/router";
import { Thumbnail } from "@/widgets/board/Thumbnail";

/** Live games as small boards, each of which opens to be watched. */
export function Glimpses({ games }: { games: Glimpse[] }): VNode {
  return (
    <ul class="glimpses">
      {games.map(({ id, rules, moves, names }) => (
        <li key={id}>
          <a href={linkTo("online", { id })}>
            <Thumbnail game={{ rules, moves }} />
            <bdi>{names.white ?? t("nameless")}</bdi> <bdi>{names.black ?? t("nameless")}</bdi>
          </a>
        </li>
      ))}
    </ul>
  );
}
