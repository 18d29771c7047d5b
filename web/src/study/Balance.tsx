import type { VNode } from "preact";
import type { Prospect, Side, View } from "../api";
import { shadeOf } from "../board/geometry";
import { Stone } from "../board/Picture";
import { wordsOf } from "../i18n";
import { Icon } from "../ui/Icon";
import { chancesOf, movesLeft, percent } from "./prospect";

/** A share too small to hold its figure. */
const NARROW = 0.13;
/** A share large enough to hold its name too. */
const WIDE = 0.45;

function Hand({ view, side }: { view: View; side: Side }): VNode {
  const words = wordsOf(view.rules.preset);
  const standing = Object.values(view.pieces).filter((owner) => owner === side).length;
  const hand = view.hands[side];
  return (
    <p class="balance-hand" data-side={side} data-active={view.turn === side && !view.ending}>
      <Stone shade={shadeOf(side, view.rules.preset)} />
      <strong>{words(side)}</strong> {words(hand > 0 ? "in-hand" : "on-board", { count: hand || standing })}
    </p>
  );
}

/** The chances of a win, a draw and a loss. A proved result fills the bar, and says so. */
function Bar({ prospect, view }: { prospect: Prospect; view: View }): VNode {
  const { preset } = view.rules;
  const words = wordsOf(preset);
  if ("proved" in prospect) {
    const { winner } = prospect.proved;
    return (
      <p class="balance-bar" data-proved>
        <span data-shade={winner ? shadeOf(winner, preset) : "draw"}>
          <Icon name="check" />
          {winner
            ? words("proved-win", { side: words(winner), moves: movesLeft(prospect) })
            : words("proved-draw")}
        </span>
      </p>
    );
  }
  const chances = chancesOf(prospect);
  const shown = { white: percent(chances.white), draw: percent(chances.draw), black: percent(chances.black) };
  return (
    <p class="balance-bar" role="img" aria-label={words("chances", shown)}>
      {(["white", "draw", "black"] as const).map((result) => (
        <span
          key={result}
          data-shade={result === "draw" ? result : shadeOf(result, preset)}
          style={{ flexGrow: chances[result] }}
        >
          {chances[result] > NARROW &&
            words(chances[result] > WIDE ? `share.${result}` : "share", { share: shown[result] })}
        </span>
      ))}
    </p>
  );
}

/** Both hands, and who is winning. */
export function Balance({ view, prospect }: { view: View; prospect?: Prospect }): VNode {
  return (
    <div class="balance">
      <Hand view={view} side="white" />
      <Hand view={view} side="black" />
      {prospect ? <Bar prospect={prospect} view={view} /> : <p class="balance-bar" />}
    </div>
  );
}
