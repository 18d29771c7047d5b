import type { Rulebook, Side } from "@/core/api";
import { t, wordsOf } from "@/core/i18n";
import type { Level } from "./choices";
import type { SavedGame } from "./schema";

export function levelName(level: Level): string {
  return level === "perfect" ? t("level-perfect") : t("level-named", { level, name: t(`level-${level}`) });
}

/** What a player's bar calls a side. */
export function playerName(
  { computer }: SavedGame,
  side: Side,
  rules: Rulebook,
): { name: string; detail?: string } {
  const colour = wordsOf(rules)(side);
  if (!computer) return { name: colour };
  if (computer.side === side) return { name: t("computer"), detail: levelName(computer.level) };
  return { name: t("you"), detail: colour };
}
