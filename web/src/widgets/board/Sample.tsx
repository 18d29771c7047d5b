import type { VNode } from "preact";
import type { Rulebook } from "@/core/api";
import type { Look } from "./looks";
import { Picture } from "./Picture";

/** A small picture of no real game, to show how one looks: a mill of the first player's, and pieces strewn about. */
export function Sample({ rules, look }: { rules: Rulebook; look?: Partial<Look> }): VNode {
  const [mill = []] = rules.board.lines;
  const strewn = rules.board.points.filter((_, index) => index % 4 === 1);
  const pieces = Object.fromEntries([
    ...strewn.map(({ name }, index) => [name, index === 3 ? "white" : "black"]),
    ...mill.map((point) => [point, "white"]),
  ]);
  return (
    <span class="thumbnail">
      <Picture rules={rules} pieces={pieces} look={look} />
    </span>
  );
}
