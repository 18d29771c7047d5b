import "./exercise.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Side } from "@/core/api";
import { t, wordsOf } from "@/core/i18n";
import { askToKeep, noteProgress } from "@/core/storage/persistence";
import { other } from "@/model/side";
import { Stage } from "@/ui/Stage";
import { Status, type StatusText } from "@/ui/Status";
import { Board } from "@/widgets/board/Board";
import { MoveInput } from "@/widgets/board/MoveInput";
import { PlayerBar } from "@/widgets/board/PlayerBar";
import { useMoveSounds } from "@/widgets/board/sounds";
import { describeComplaint, describeMove } from "@/widgets/board/wording";
import { KeepOffer } from "@/widgets/player/KeepOffer";
import type { Exercise } from "./Exercise";

interface Props {
  exercise: Exercise;
  /** The side whose moves are asked. */
  you: Side;
  title: string;
  /** Beside the title. */
  detail: ComponentChildren;
  /** The list that this exercise belongs to. */
  back: VNode;
  status: StatusText;
  /** Marks on the board. */
  marks: ComponentChildren;
  buttons: ComponentChildren;
  /** More for the card under the buttons. */
  children?: ComponentChildren;
}

/** The screen of a lesson or a puzzle. An illegal try is answered here, as in a game. */
export function ExerciseStage(props: Props): VNode | null {
  const { exercise, you, title, detail, back, status, marks, buttons, children } = props;
  const controller = exercise.board;
  const view = controller.shown.value?.view;
  useMoveSounds(view);
  const { isDone } = exercise;
  useEffect(() => {
    if (!isDone) return;
    noteProgress();
    askToKeep();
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
    />
  );
  const type = (text: string): Promise<boolean> => {
    if (stands) void exercise.retry();
    return controller.type(text);
  };
  const board = (
    <Board controller={controller} earlier={stands ? { view, onTap: () => exercise.retry() } : undefined}>
      {controller.host.mayMove(view) && marks}
    </Board>
  );
  return (
    <div class="exercise">
      <Stage title={title} top={bar(other(you))} board={board} bottom={bar(you)}>
        <Status
          {...status}
          {...(complaint && { note: describeComplaint(complaint, words), tone: "refusal" })}
          spoken={view.last && !complaint ? describeMove(view.last, words) : undefined}
        />
        <div class="buttons">{buttons}</div>
        <div class="card exercise-card">
          <div class="exercise-head">
            <h2>{title}</h2>
            {detail}
          </div>
          {children}
          <div class="record-foot">
            <MoveInput onMove={type} />
            {back}
          </div>
        </div>
        <KeepOffer />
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
