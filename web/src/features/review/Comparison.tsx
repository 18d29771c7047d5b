import type { VNode } from "preact";
import type { View } from "@/core/api";
import type { Cursor } from "@/model/study/tree";
import { Hint } from "@/widgets/board/marks";
import type { Review } from "./useReview";

/** Where a mistake is about to be made: the move that was played, and the one that was better. */
export function Comparison({
  review,
  cursor,
  view,
}: {
  review: Review;
  cursor: Cursor;
  view: View;
}): VNode | null {
  const found = review.mistakes.find(({ before }) => before === cursor);
  if (!found || view.action === "capture") return null;
  return (
    <>
      <g class="was-played">
        <Hint move={found.judgement.played.moves[0]} view={view} />
      </g>
      <g class="was-better">
        <Hint move={found.mistake.better[0]} view={view} />
      </g>
    </>
  );
}
