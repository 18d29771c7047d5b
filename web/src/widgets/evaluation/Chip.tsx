import "./values.css";
import type { VNode } from "preact";
import type { Evaluation, Side } from "@/core/api";
import type { Words } from "@/core/i18n";
import { describeEvaluation, outcomeFor } from "./evaluation";

/** A move's evaluation, for the side that makes it. */
export function Chip({
  evaluation,
  side,
  words,
}: {
  evaluation: Evaluation;
  side: Side;
  words: Words;
}): VNode {
  return (
    <span class="chip" data-proved={"proved" in evaluation} data-outcome={outcomeFor(evaluation, side)}>
      <span aria-hidden="true">{describeEvaluation(evaluation, side, words, "label")}</span>
      <span class="unseen">{describeEvaluation(evaluation, side, words, "full")}</span>
    </span>
  );
}
