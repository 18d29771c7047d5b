import type { Side } from "../api";
import { startGame } from "../play/start";
import { go } from "../shell/router";
import { settings } from "../store/settings";

/** Starts an untimed game against the computer from a position, at the level that was chosen last. */
export async function playFrom(rules: string, position: string, side: Side): Promise<void> {
  const { level } = settings.peek().choices;
  const choices = {
    level: level === "perfect" ? 8 : level,
    side,
    rules,
    time: null,
    fairStart: false,
  } as const;
  if (await startGame({ ...choices, vs: "computer" }, position)) go("play");
}
