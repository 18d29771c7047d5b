import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { wordsOf } from "@/core/i18n";
import { route } from "@/core/router";
import { Analysis } from "@/features/analysis/Analysis";
import { RecordTools } from "@/features/records/RecordTools";
import { Comparison } from "@/features/review/Comparison";
import { RetryMoments } from "@/features/review/RetryMoments";
import { ReviewPanel } from "@/features/review/ReviewPanel";
import { annotationsOf, type Noted } from "@/features/review/story";
import { useReview } from "@/features/review/useReview";
import { useStory } from "@/features/review/useStory";
import { useSession } from "@/ui/useSession";
import type { Shown } from "@/widgets/board/BoardController";
import { type OpenStudy, StudySession } from "@/widgets/study/StudySession";

function Opened({ session, open, shown }: { session: StudySession; open: OpenStudy; shown: Shown }): VNode {
  const [retrying, retry] = useState<Noted[] | null>(null);
  const isOn = session.preferences.value.tab === "review" && !retrying;
  const review = useReview(open, isOn);
  const story = useStory(session, open, review, isOn);
  useEffect(() => retry(null), [open.study.id]);
  if (retrying) return <RetryMoments moves={retrying} review={review} onLeave={() => retry(null)} />;
  const [{ view }, { assessed, ply = -1 }, replayed] = [shown, review, story.replay.shown];
  const shownPly = replayed ? ply + 1 : ply;
  const reviewTab = {
    isDone: review.left === 0,
    evaluation: review.evaluations[shownPly],
    chance: assessed?.isExpert ? undefined : assessed?.chances[shownPly],
    replayed,
    marks: review.marks,
    onBoard: <Comparison story={story} view={view} />,
    panel: <ReviewPanel {...{ session, open, review, story, view }} onRetry={retry} />,
  };
  return (
    <Analysis session={session} open={open} shown={shown} review={reviewTab}>
      <RecordTools
        session={session}
        study={open.study}
        view={view}
        annotations={annotationsOf(review, wordsOf(view.rules))}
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
