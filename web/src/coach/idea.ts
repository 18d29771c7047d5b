import messages from "#messages/coach.ftl?raw";
import { call, type GameSpec, type View } from "../api";
import { CELL, SIZE, spotOf } from "../board/geometry";
import { partsOf } from "../board/marks";
import { addMessages, wordsOf } from "../i18n";

addMessages(messages);

/** What a good line is about, without its first move. If it shows nothing plain, where to look. */
export async function ideaOf(game: GameSpec, view: View, line: string[]): Promise<string> {
  const words = wordsOf(view.rules.preset);
  const { from, to, capture } = partsOf(line[0] ?? "");
  const squareOf = (point: typeof to): number =>
    Math.max(...Object.values(spotOf(point)).map((units) => Math.abs(units - SIZE / 2))) / CELL;
  if (game.pending && capture) return words("idea-capture", { square: squareOf(capture) });
  const merit = await call("explain", { game, line });
  if (merit) return words(`idea-${merit.merit}`);
  return from ? words("idea-piece", { from }) : words("idea-square", { square: squareOf(to) });
}
