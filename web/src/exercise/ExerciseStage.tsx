import "./exercise.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Side } from "../api";
import { Board } from "../board/Board";
import { other } from "../board/geometry";
import { MoveInput } from "../board/MoveInput";
import { PlayerBar } from "../board/PlayerBar";
import { useMoveSounds } from "../board/useMoveSounds";
import { describeMove, describeRefusal } from "../board/wording";
import { t, wordsOf } from "../i18n";
import { askToKeep, noteProgress } from "../store/persistence";
import { KeepOffer } from "../study/KeepOffer";
import { Stage } from "../ui/Stage";
import { Status, type StatusText } from "../ui/Status";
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
  const { table } = exercise;
  const view = table.shown.value?.view;
  useMoveSounds(view);
  const { isDone } = exercise;
  useEffect(() => {
    if (!isDone) return;
    noteProgress();
    askToKeep();
  }, [isDone]);
  if (!view) return null;
  const words = wordsOf(view.rules.preset);
  const refusal = !exercise.isDone && table.refusal.value;
  const stands = exercise.slip.value?.stands;
  const bar = (side: Side): VNode => (
    <PlayerBar
      table={table}
      view={view}
      side={side}
      active={!exercise.isDone && view.turn === side}
      {...(side === you ? { name: t("you"), detail: words(side) } : { name: words(side) })}
    />
  );
  const type = (text: string): Promise<boolean> => {
    if (stands) void exercise.retry();
    return table.type(text);
  };
  const board = (
    <Board table={table} earlier={stands ? { view, onTap: () => exercise.retry() } : undefined}>
      {table.host.mayMove(view) && marks}
    </Board>
  );
  return (
    <div class="exercise">
      <Stage title={title} top={bar(other(you))} board={board} bottom={bar(you)}>
        <Status
          {...status}
          {...(refusal && { note: describeRefusal(refusal, words), tone: "refusal" })}
          spoken={view.last && !refusal ? describeMove(view.last, words) : undefined}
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

/** The button that takes a wrong try off the board. */
export function RetryButton({ exercise }: { exercise: Exercise }): VNode {
  return (
    <button type="button" class="button primary" onClick={() => exercise.retry()}>
      {t("retry")}
    </button>
  );
}
