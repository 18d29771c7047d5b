import type { View } from "../api";
import { other } from "../board/geometry";
import { partsOf } from "../board/marks";
import { describeMove, describeOutcome, describeTable } from "../board/wording";
import { type Words, wordsOf } from "../i18n";
import type { StatusText } from "../ui/Status";
import { isUntouched, type SavedGame } from "./savedGame";
import { table } from "./session";

export function describeHint(move: string, view: View, words: Words): string {
  const { from, to, capture } = partsOf(move);
  if (view.action === "capture") return words("hint-take", { point: capture ?? "" });
  const step = from ? words("hint-move", { from, to }) : words("hint-place", { to });
  return capture ? `${step} ${words("hint-then-take", { point: capture })}` : step;
}

export function describeEarlier(view: View, plies: number): StatusText {
  const words = wordsOf(view.rules.preset);
  const line = view.last ? describeMove(view.last, words) : words("earlier-start");
  return { line, note: words("earlier", { back: plies - view.movers.length }) };
}

/** What the status line says of the current game. `help` takes the place of a plain note. */
export function describeGame(game: SavedGame, view: View, help: string | undefined): StatusText {
  const words = wordsOf(view.rules.preset);
  const you = game.computer ? other(game.computer.side) : undefined;
  if (game.outcome && !view.ending) return describeOutcome(game.outcome, words, you);
  const status = describeTable(table, view, you);
  if (game.outcome) return status;
  const given = game.given > 0 && isUntouched(game) ? words("fair-start-given") : undefined;
  const note = status.tone ? status.note : (help ?? given ?? status.note);
  return { ...status, note, ...(view.turn === game.computer?.side && { line: words("thinking") }) };
}
