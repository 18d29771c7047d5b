import { outage } from "@/core/api/retry";
import { wordsOf } from "@/core/i18n";
import { other } from "@/model/side";
import type { StatusText } from "@/ui/Status";
import { describeBoard, describeEnd } from "@/widgets/board/wording";
import type { PlaySession } from "./PlaySession";

/** What the status line says of the game. `help` takes the place of a plain note. */
export function describeGame(session: PlaySession, help: string | undefined): StatusText {
  const { game, view } = session.state.value;
  const words = wordsOf(view.rules);
  const you = game.computer ? other(game.computer.side) : undefined;
  if (game.outcome && !view.ending) return describeEnd(game.outcome, words, you);
  const status = describeBoard(session.board, view, you);
  if (game.outcome) return status;
  const given = game.given > 0 && !game.begun ? words("fair-start-given") : undefined;
  const note = status.tone ? status.note : (help ?? given ?? status.note);
  if (view.turn !== game.computer?.side) return { ...status, note };
  return { ...status, note, line: words(outage.value ? "thinking.offline" : "thinking") };
}
