import "./exercise.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Side } from "@/core/api";
import { t, wordsOf } from "@/core/i18n";
import { askToKeep, noteProgress } from "@/core/storage/persistence";
import { other } from "@/model/side";
import { markDay } from "@/model/streak";
import { Icon } from "@/ui/Icon";
import { Stage } from "@/ui/Stage";
import { Status, type StatusText } from "@/ui/Status";
import { Board } from "@/widgets/board/Board";
import { useMoveFeedback } from "@/widgets/board/feedback";
import { MoveInput } from "@/widgets/board/MoveInput";
import { PlayerBar } from "@/widgets/board/PlayerBar";
import { describeComplaint, describeMove } from "@/widgets/board/wording";
import type { Exercise } from "./Exercise";

interface Props {
  exercise: Exercise;
  /** The side whose moves are asked. */
  you: Side;
  title: string;
  /** Beside the title. */
  detail: ComponentChildren;
  /** The list that this exercise belongs to. */
  back: { href: string; label: string };
  status: StatusText;
  /** Marks on the board, while a move is asked. */
  marks?: ComponentChildren;
  /** Marks that stay. */
  labels?: ComponentChildren;
  buttons?: ComponentChildren;
  /** A clock, for the player's bar. */
  clock?: ComponentChildren;
  /** Whether more follow at once, so that its end is no pause. */
  hurried?: boolean;
  /** More to know, where there is room. */
  children?: ComponentChildren;
}

/** The screen of a lesson or a puzzle. An illegal try is answered here, as in a game. */
export function ExerciseStage(props: Props): VNode | null {
  const { exercise, you, title, detail, back, status, marks, labels, buttons, clock, hurried, children } =
    props;
  const controller = exercise.board;
  const view = controller.shown.value?.view;
  useMoveFeedback(view);
  const { isDone } = exercise;
  useEffect(() => {
    if (!isDone) return;
    void markDay();
    noteProgress();
    if (!hurried) askToKeep();
  }, [isDone]);
  if (!view) return null;
  const words = wordsOf(view.rules);
  const complaint = !exercise.isDone && controller.complaint.value;
  const stands = exercise.wrongAttempt.value?.stands;
  const bar = (side: Side): VNode => (
    <PlayerBar
      controller={controller}
      view={view}
      side={side}
      active={!exercise.isDone && view.turn === side}
      {...(side === you ? { name: t("you"), detail: words(side) } : { name: words(side) })}
    >
      {side === you && clock}
    </PlayerBar>
  );
  const type = (text: string): Promise<boolean> => {
    if (stands) void exercise.retry();
    return controller.type(text);
  };
  const board = (
    <Board controller={controller} earlier={stands ? { view, onTap: () => exercise.retry() } : undefined}>
      {controller.host.mayMove(view) && marks}
      {labels}
    </Board>
  );
  const foot = (
    <div class="buttons">
      <a class="tool" href={back.href} aria-label={back.label} title={back.label}>
        <Icon name="close" />
      </a>
      {buttons}
    </div>
  );
  return (
    <div class="exercise">
      <Stage title={title} top={bar(other(you))} board={board} bottom={bar(you)} foot={foot}>
        <div class="exercise-head">
          <h2>{title}</h2>
          {detail}
        </div>
        <Status
          {...status}
          {...(complaint && { note: describeComplaint(complaint, words), tone: "refusal" })}
          spoken={view.last && !complaint ? describeMove(view.last, words, { you }) : undefined}
        />
        <div class="card exercise-card on-demand">
          {children}
          <MoveInput onMove={type} />
        </div>
      </Stage>
    </div>
  );
}

/** The button that takes a wrong attempt off the board. */
export function RetryButton({ exercise }: { exercise: Exercise }): VNode {
  return (
    <button type="button" class="button primary" onClick={() => exercise.retry()}>
      {t("retry")}
    </button>
  );
}
