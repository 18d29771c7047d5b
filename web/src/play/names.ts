import type { Preset, Rulebook, Side } from "../api";
import { t, wordsOf } from "../i18n";
import type { Level, SavedGame } from "./savedGame";

export function levelName(level: Level): string {
  return level === "perfect" ? t("level-perfect") : t("level-named", { level, name: t(`level-${level}`) });
}

export function rulesName({ preset, options }: Rulebook): string {
  const name = t(`preset-${preset}`);
  return options.some((option) => option.changed) ? t("with-house-rules", { name }) : name;
}

/** What a player's bar calls a side. */
export function playerName(
  { computer }: SavedGame,
  side: Side,
  preset: Preset,
): { name: string; detail?: string } {
  const colour = wordsOf(preset)(side);
  if (!computer) return { name: colour };
  if (computer.side === side) return { name: t("computer"), detail: levelName(computer.level) };
  return { name: t("you"), detail: colour };
}
