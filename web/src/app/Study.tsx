import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { route } from "@/core/router";
import { Analysis } from "@/features/analysis/Analysis";
import { RecordTools } from "@/features/records/RecordTools";
import { Comparison } from "@/features/review/Comparison";
import { Retry } from "@/features/review/Retry";
import { ReviewPanel } from "@/features/review/ReviewPanel";
import { annotationsOf, type FoundMistake, useReview } from "@/features/review/useReview";
import { useSession } from "@/ui/useSession";
import type { Shown } from "@/widgets/board/BoardController";
import { type OpenStudy, StudySession } from "@/widgets/study/StudySession";

function Opened({ session, open, shown }: { session: StudySession; open: OpenStudy; shown: Shown }): VNode {
  const [retrying, retry] = useState<FoundMistake[] | null>(null);
  const review = useReview(open, session.preferences.value.tab === "review");
  useEffect(() => retry(null), [open.study.id]);
  if (retrying) return <Retry open={open} mistakes={retrying} onLeave={() => retry(null)} />;
  const { view } = shown;
  const reviewTab = {
    isDone: review.left === 0,
    evaluation: review.evaluation,
    marks: review.marks,
    onBoard: <Comparison review={review} cursor={open.cursor} view={view} />,
    panel: <ReviewPanel session={session} open={open} review={review} view={view} onRetry={retry} />,
  };
  return (
    <Analysis session={session} open={open} shown={shown} review={reviewTab}>
      <RecordTools
        session={session}
        study={open.study}
        view={view}
        annotations={annotationsOf(review, view)}
      />
    </Analysis>
  );
}

/** The Analysis screen: one study, with its analysis, its review and the ways to open and share it. */
export default function Study(): VNode | null {
  const session = useSession(() => new StudySession());
  const address = route.value;
  useLayoutEffect(() => {
    if (address.screen === "analysis") void session.openAddress(address.query);
  }, [address]);
  const [open, shown] = [session.open.value, session.board.shown.value];
  return open && shown && <Opened session={session} open={open} shown={shown} />;
}
