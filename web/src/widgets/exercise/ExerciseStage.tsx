import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "@/core/i18n";
import { askToKeep, noteProgress } from "@/core/storage/persistence";
import { markDay } from "@/model/streak";
import type { Exercise } from "./Exercise";
import { type ProblemProps, ProblemStage } from "./ProblemStage";

interface Props extends ProblemProps {
  exercise: Exercise;
  /** Whether more follow at once, so that its end is no pause. */
  hurried?: boolean;
}

/** The screen of a lesson, a puzzle or an opening's line. */
export function ExerciseStage({ exercise, hurried, ...parts }: Props): VNode | null {
  const { board, isDone } = exercise;
  useEffect(() => {
    if (!isDone) return;
    void markDay();
    noteProgress();
    if (!hurried) askToKeep();
  }, [isDone]);
  const view = exercise.wrongAttempt.value?.stands && board.shown.value?.view;
  const wrong = view ? { view, onTap: () => void exercise.retry() } : undefined;
  return <ProblemStage {...parts} controller={board} isDone={isDone} wrong={wrong} />;
}

/** The button that takes a wrong attempt off the board. */
export function RetryButton({ exercise }: { exercise: Exercise }): VNode {
  return (
    <button type="button" class="button primary" onClick={() => exercise.retry()}>
      {t("retry")}
    </button>
  );
}
