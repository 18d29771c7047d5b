import type { VNode } from "preact";
import type { Line, Point, View } from "../api";
import { type Spot, spotOf } from "../board/geometry";
import { Arrow, partsOf } from "../board/marks";
import { wordsOf } from "../i18n";
import { describeWorth, outcomeFor } from "./prospect";

const ARROW_OPACITIES = [1, 0.45, 0.3];
/** How far along its line a slide's worth stands, in the picture's units. */
const ALONG = 54;

interface Props {
  /** The best first. */
  lines: Line[];
  view: View;
  selected: Point | null;
  /** Whether to draw each move's worth. */
  worths: boolean;
}

/** Where a move's worth is drawn, if it is: on whatever the player chooses next. */
function spotFor(move: string, { action }: View, selected: Point | null): Spot | null {
  const { from, to, capture } = partsOf(move);
  if (action === "capture") return capture && spotOf(capture);
  if (!from || selected) return from === selected ? spotOf(to) : null;
  if (action === "fly") return spotOf(from);
  const [start, end] = [spotOf(from), spotOf(to)];
  const share = ALONG / Math.hypot(end.x - start.x, end.y - start.y);
  return { x: start.x + share * (end.x - start.x), y: start.y + share * (end.y - start.y) };
}

/** The best moves as arrows, and the worth of every move: square if it is proved, and round if not. */
export function BoardMarks({ lines, view, selected, worths }: Props): VNode {
  const { turn, action } = view;
  const words = wordsOf(view.rules.preset);
  const best = lines[0] && outcomeFor(lines[0].prospect, turn);
  const good = lines
    .slice(0, ARROW_OPACITIES.length)
    .filter((line) => outcomeFor(line.prospect, turn) === best);
  const badges = new Map<string, Line>();
  for (const line of worths ? lines : []) {
    const spot = spotFor(line.moves[0] ?? "", view, selected);
    if (spot && !badges.has(`${spot.x} ${spot.y}`)) badges.set(`${spot.x} ${spot.y}`, line);
  }
  const size = action === "slide" && !selected ? 0.8 : 1;
  return (
    <g>
      {action !== "capture" &&
        !selected &&
        good
          .slice(0, worths ? 1 : undefined)
          .map(({ moves: [move = ""] }, rank) => (
            <Arrow
              key={move}
              move={rank > 0 ? move.replace(/x.*/, "") : move}
              opacity={ARROW_OPACITIES[rank]}
            />
          ))}
      {[...badges].map(([spot, { prospect, moves }]) => {
        const text = describeWorth(prospect, turn, words, "short");
        return (
          <g
            key={spot}
            class="worth"
            transform={`translate(${spot}) scale(${size})`}
            data-move={moves[0]}
            data-proved={"proved" in prospect}
            data-outcome={outcomeFor(prospect, turn)}
            data-long={text.length > 2}
          >
            {"proved" in prospect ? (
              <rect x="-28" y="-22" width="56" height="44" rx="9" />
            ) : (
              <circle r="26" />
            )}
            <text>{text}</text>
          </g>
        );
      })}
    </g>
  );
}
