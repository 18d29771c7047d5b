import "./opponent.css";
import type { VNode } from "preact";
import { t } from "@/core/i18n";
import type { Rival } from "@/model/game/opponents";
import { Icon } from "@/ui/Icon";

const URLS = import.meta.glob<string>("./portraits/*.svg", { query: "?url", import: "default", eager: true });

export const MOST_STARS = 3;

/** An opponent's face. Its name always stands beside it. */
export function Portrait({ of }: { of: Rival }): VNode {
  return (
    <img
      class="portrait"
      src={URLS[`./portraits/${of}.svg`]}
      alt=""
      width="64"
      height="64"
      draggable={false}
    />
  );
}

/** The stars that have been won from an opponent. Those beyond `before` are new. */
export function Stars({ count, before = count }: { count: number; before?: number }): VNode {
  return (
    <span class="stars" role="img" aria-label={t("stars", { count, all: MOST_STARS })}>
      {Array.from({ length: MOST_STARS }, (_, index) => (
        <span key={index} data-won={index < count} data-new={index >= before && index < count}>
          <Icon name="star" />
        </span>
      ))}
    </span>
  );
}
