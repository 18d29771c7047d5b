/** What the coach tells a player who faces the computer. */
import { call, type GameSpec, type Point, type View } from "../api";
import { LOCALE, wordsOf } from "../i18n";
import { type SavedGame, specOf } from "../play/savedGame";
import { describeFault, isProved } from "../study/reasons";
import { judge } from "../study/review";
import type { StatusText } from "../ui/Status";
import { ideaOf } from "./idea";

export interface Advice {
  /** The points on which the computer could close a mill. */
  threats: Point[];
  note?: string;
  /** What was wrong with the player's last move. */
  warning?: StatusText;
}

async function beforeMove(game: SavedGame, view: View): Promise<Advice> {
  const words = wordsOf(view.rules.preset);
  const threats = game.pending ? [] : await call("threats", specOf(game));
  const points = new Intl.ListFormat(LOCALE).format(threats);
  if (threats.length > 0) return { threats, note: words("coach-threats", { count: threats.length, points }) };
  return { threats, note: game.moves.length < game.given + 2 ? words("coach-about") : undefined };
}

async function afterMove(game: SavedGame, view: View, signal: AbortSignal): Promise<Advice> {
  const [judgement] = await judge(specOf(game), 1, null, signal);
  const mistake = judgement?.mistake;
  // A win that slips away for no reason that can be shown would only puzzle a learner.
  if (!mistake || (mistake.change === "win-to-draw" && !mistake.fault)) return { threats: [] };
  const words = wordsOf(view.rules.preset);
  const { change, fault, punishment } = mistake;
  const args = { move: game.moves.at(-1) ?? "", change };
  return {
    threats: fault && "point" in fault && fault.fault !== "missed-mill" ? [fault.point] : [],
    warning: {
      line: words(isProved(judgement) ? "coach-warning" : "coach-warning.estimated", args),
      note: fault
        ? describeFault(fault, words)
        : words("coach-warning.answer", { move: punishment[0] ?? "" }),
      tone: "refusal",
    },
  };
}

export async function advise(game: SavedGame, view: View, signal: AbortSignal): Promise<Advice> {
  if (view.turn !== game.computer?.side) return beforeMove(game, view);
  const followsPlayer = game.moves.length > game.given && view.last?.side !== view.turn;
  return followsPlayer ? afterMove(game, view, signal) : { threats: [] };
}

/** The first step of a hint, and how to get the second. */
export async function ideaOfHint(game: GameSpec, view: View, line: string[]): Promise<string> {
  return `${await ideaOf(game, view, line)} ${wordsOf(view.rules.preset)("idea-more")}`;
}
