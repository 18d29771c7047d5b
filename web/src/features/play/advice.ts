/** What the coach tells a player who faces the computer. */
import { call, type Point, type Remark, type View } from "@/core/api";
import { language, say, wordsOf } from "@/core/i18n";
import { rivalName } from "@/model/game/names";
import { type SavedGame, specOf } from "@/model/game/schema";
import { ownStrength } from "@/model/ladderProgress";
import type { StatusText } from "@/ui/Status";
import { describeNotices } from "@/widgets/board/wording";
import { judge } from "@/widgets/coach/judge";
import { castOf } from "./wording";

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

/** What the player could have seen to be wrong with their last move. A strong one also hears what perfect play says. */
async function faultOf(
  game: SavedGame,
  signal: AbortSignal,
): Promise<{ remark: Remark; byOutcome: boolean } | null> {
  const [before, tried = ""] = [{ ...specOf(game), moves: game.moves.slice(0, -1) }, game.moves.at(-1)];
  const strength = await ownStrength(signal);
  const { remark, isPlain, isExpert } = await call("grade", { game: before, tried, strength }, signal);
  if (remark && isPlain) return { remark, byOutcome: false };
  const [reviewed] = isExpert ? await judge(specOf(game), 1, null, signal) : [];
  return reviewed?.remark ? { remark: reviewed.remark, byOutcome: true } : null;
}

async function afterMove(game: SavedGame, view: View, signal: AbortSignal): Promise<Advice> {
  const found = await faultOf(game, signal);
  if (!found) return { threats: [] };
  const [{ verdict, reason, answer, why }, words] = [found.remark, wordsOf(view.rules)];
  const fault = say(words, found.byOutcome ? verdict : null, reason ?? answer);
  const point = why !== "missed-mill" && reason?.args.point;
  return {
    threats: point ? [point as Point] : [],
    warning: {
      line: words("coach-warning", { move: game.moves.at(-1) ?? "" }),
      note: `${describeNotices(view, castOf(game))} ${fault}`.trim(),
      tone: "refusal",
    },
  };
}

export async function advise(game: SavedGame, view: View, signal: AbortSignal): Promise<Advice> {
  if (view.turn !== game.computer?.side) return beforeMove(game, view);
  const followsPlayer = game.moves.length > game.given && view.last?.side !== view.turn;
  return followsPlayer ? afterMove(game, view, signal) : { threats: [] };
}
