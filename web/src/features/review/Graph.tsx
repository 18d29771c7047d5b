import type { VNode } from "preact";
import type { Rulebook } from "@/core/api";
import { wordsOf } from "@/core/i18n";
import { expected } from "@/widgets/evaluation/evaluation";
import type { Review } from "./useReview";

/** The room above a certain win and below a certain loss, in hundredths of the height. */
const MARGIN = 12;

interface Props {
  review: Review;
  rules: Rulebook;
  /** How many moves of the main line lead to the position shown. */
  ply: number;
  /** What screen readers call that position. */
  place: string;
  onChoose: (ply: number) => void;
}

/** White's expected score through the game. A slider lies over it, for a finger or the keyboard. */
export function Graph({
  review: { line, judgements, mistakes, left },
  rules,
  ply,
  place,
  onChoose,
}: Props): VNode {
  const plies = line.length;
  const x = (at: number): number => (100 * at) / plies;
  const y = (at: number): number => {
    const prospect = judgements[at]?.best.prospect ?? judgements[at - 1]?.played.prospect;
    return 100 - MARGIN - (100 - 2 * MARGIN) * (prospect ? expected(prospect, "white") : 0.5);
  };
  const curve = Array.from(
    { length: plies - left + 1 },
    (_, index) => `${x(left + index)} ${y(left + index)}`,
  ).join("L");
  const dot = (at: number): string => `M${x(at)} ${y(at)}h0`;
  return (
    <div class="graph notation">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path data-shade={rules.shades.black} d={`M${x(left)} 0L${curve}V0z`} />
        <path data-shade={rules.shades.white} d={`M${x(left)} 100L${curve}V100z`} />
        <path class="graph-level" d="M0 50H100" />
        <path class="graph-now" d={`M${x(ply)} 0V100`} />
        {mistakes.map(({ ply: at, remark }) => (
          <g key={at}>
            <path class="graph-rim" d={dot(at)} />
            <path class="graph-dot" data-mark={remark.mark} d={dot(at)} />
          </g>
        ))}
      </svg>
      <input
        type="range"
        min={0}
        max={plies}
        value={ply}
        aria-label={wordsOf(rules)("graph")}
        aria-valuetext={place}
        onInput={({ currentTarget }) => onChoose(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
