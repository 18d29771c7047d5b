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

/**
 * White's expected score through the game, in practice and with perfect play. The one that leads is the area, and the
 * other a line. A slider lies over it, for a finger or the keyboard.
 */
export function Graph({ review, rules, ply, place, onChoose }: Props): VNode {
  const { line, assessed, evaluations, noted } = review;
  const plies = line.length;
  const practical = assessed?.chances ?? [];
  const perfect = evaluations.map((evaluation) => evaluation && expected(evaluation, "white"));
  const [leading, beside] = assessed?.isExpert ? [perfect, practical] : [practical, perfect];
  const x = (at: number): number => (100 * at) / plies;
  const y = (score = 0.5): number => 100 - MARGIN - (100 - 2 * MARGIN) * score;
  const curveOf = (scores: (number | undefined)[]): string =>
    scores.flatMap((score, at) => (score === undefined ? [] : `${x(at)} ${y(score)}`)).join("L");
  const [first, curve, other] = [
    leading.findIndex((score) => score !== undefined),
    curveOf(leading),
    curveOf(beside),
  ];
  const dot = (at: number): string => `M${x(at)} ${y(leading[at])}h0`;
  return (
    <div class="graph notation">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {curve && <path data-shade={rules.shades.black} d={`M${x(first)} 0L${curve}V0z`} />}
        {curve && <path data-shade={rules.shades.white} d={`M${x(first)} 100L${curve}V100z`} />}
        <path class="graph-level" d="M0 50H100" />
        {other && <path class="graph-beside" d={`M${other}`} />}
        <path class="graph-now" d={`M${x(ply)} 0V100`} />
        {noted.map(
          ({ ply: at, leading }) =>
            leading && (
              <g key={at} data-mark={leading.mark}>
                <path class="graph-rim" d={dot(at + 1)} />
                <path class="graph-dot" d={dot(at + 1)} />
              </g>
            ),
        )}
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
