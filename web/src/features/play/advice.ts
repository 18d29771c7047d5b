/** What the coach tells a player who faces the computer. */
import { call, type Point, type View } from "@/core/api";
import { language, say, wordsOf } from "@/core/i18n";
import { rivalName } from "@/model/game/names";
import { type SavedGame, specOf } from "@/model/game/schema";
import type { StatusText } from "@/ui/Status";
import { judge } from "@/widgets/coach/judge";

export interface Advice {
  /** The points on which the computer could close a mill. */
  threats: Point[];
  note?: string;
  /** What was wrong with the player's last move. */
  warning?: StatusText;
}

async function beforeMove(game: SavedGame, view: View): Promise<Advice> {
  const words = wordsOf(view.rules);
  const threats = game.pending ? [] : await call("threats", specOf(game));
  const points = new Intl.ListFormat(language()).format(threats);
  const name = game.computer ? rivalName(game.computer.opponent) : "";
  if (threats.length > 0)
    return { threats, note: words("coach-threats", { count: threats.length, points, name }) };
  return { threats, note: game.begun ? undefined : words("coach-about") };
}

async function afterMove(game: SavedGame, view: View, signal: AbortSignal): Promise<Advice> {
  const [reviewed] = await judge(specOf(game), 1, null, signal);
  const [mistake, remark] = [reviewed?.judgement.mistake, reviewed?.remark];
  // A win that slips away for no reason that can be shown would only puzzle a learner.
  if (!mistake || !remark || (mistake.change === "win-to-draw" && !mistake.fault)) return { threats: [] };
  const words = wordsOf(view.rules);
  const { change, fault, punishment } = mistake;
  return {
    threats: fault && "point" in fault && fault.fault !== "missed-mill" ? [fault.point] : [],
    warning: {
      line: words(remark.isProved ? "coach-warning" : "coach-warning.estimated", {
        move: game.moves.at(-1) ?? "",
        change,
      }),
      note: say(words, remark.fault) || words("coach-warning.answer", { move: punishment[0] ?? "" }),
      tone: "refusal",
    },
  };
}

export async function advise(game: SavedGame, view: View, signal: AbortSignal): Promise<Advice> {
  if (view.turn !== game.computer?.side) return beforeMove(game, view);
  const followsPlayer = game.moves.length > game.given && view.last?.side !== view.turn;
  return followsPlayer ? afterMove(game, view, signal) : { threats: [] };
}
