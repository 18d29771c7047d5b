import type { Rulebook, Side } from "@/core/api";
import { t, wordsOf } from "@/core/i18n";
import type { Rival } from "./opponents";
import type { SavedGame } from "./schema";

export function rivalName(rival: Rival): string {
  return t(`opponent-${rival}`);
}

/** What a player's bar calls a side. */
export function playerName(
  { computer }: SavedGame,
  side: Side,
  rules: Rulebook,
): { name: string; detail?: string } {
  const colour = wordsOf(rules)(side);
  if (!computer) return { name: colour };
  return { name: computer.side === side ? rivalName(computer.opponent) : t("you"), detail: colour };
}
