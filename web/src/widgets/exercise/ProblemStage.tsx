import "./exercise.css";
import type { ComponentChildren, VNode } from "preact";
import type { Side, View } from "@/core/api";
import { t, wordsOf } from "@/core/i18n";
import { other } from "@/model/side";
import { Icon } from "@/ui/Icon";
import { Stage } from "@/ui/Stage";
import { Status, type StatusText } from "@/ui/Status";
import { Tool } from "@/ui/Tool";
import { Board } from "@/widgets/board/Board";
import type { BoardController } from "@/widgets/board/BoardController";
import { useMoveFeedback } from "@/widgets/board/feedback";
import { MoveInput } from "@/widgets/board/MoveInput";
import { PlayerBar } from "@/widgets/board/PlayerBar";
import { describeComplaint, describeMove } from "@/widgets/board/wording";

/** The way to the list or the screen that a problem belongs to. */
export type WayOut = { label: string } & ({ href: string } | { onClick: () => void });

export interface ProblemProps {
  /** The side whose moves are asked. */
  you: Side;
  title: string;
  /** Beside the title. */
  detail: ComponentChildren;
  back: WayOut;
  status: StatusText;
  /** Marks on the board, while a move is asked. */
  marks?: ComponentChildren;
  /** Marks that stay. */
  labels?: ComponentChildren;
  buttons?: ComponentChildren;
  /** A clock, for the player's bar. */
  clock?: ComponentChildren;
  /** More to know, where there is room. */
  children?: ComponentChildren;
}

interface Props extends ProblemProps {
  controller: BoardController;
  isDone: boolean;
  /** A wrong attempt that stands on the board, and what takes it off. */
  wrong?: { view: View; onTap: () => void };
}

/** The screen on which a move is asked. An illegal try is answered here, as in a game. */
export function ProblemStage({ controller, isDone, wrong, you, back, ...parts }: Props): VNode | null {
  const view = wrong?.view ?? controller.shown.value?.view;
  useMoveFeedback(view);
  if (!view) return null;
  const words = wordsOf(view.rules);
  const complaint = !isDone && controller.complaint.value;
  const bar = (side: Side): VNode => (
    <PlayerBar
      controller={controller}
      view={view}
      side={side}
      active={!isDone && view.turn === side}
      {...(side === you ? { name: t("you"), detail: words(side) } : { name: words(side) })}
    >
      {side === you && parts.clock}
    </PlayerBar>
  );
  const type = (text: string): Promise<boolean> => {
    wrong?.onTap();
    return controller.type(text);
  };
  const board = (
    <Board controller={controller} earlier={wrong}>
      {controller.host.mayMove(view) && parts.marks}
      {parts.labels}
    </Board>
  );
  const foot = (
    <div class="buttons">
      {"href" in back ? (
        <a class="tool" href={back.href} aria-label={back.label} title={back.label}>
          <Icon name="close" />
        </a>
      ) : (
        <Tool bare icon="close" {...back} />
      )}
      {parts.buttons}
    </div>
  );
  return (
    <div class="exercise">
      <Stage title={parts.title} top={bar(other(you))} board={board} bottom={bar(you)} foot={foot}>
        <div class="exercise-head">
          <h2>{parts.title}</h2>
          {parts.detail}
        </div>
        <Status
          {...parts.status}
          {...(complaint && { note: describeComplaint(complaint, words), tone: "refusal" })}
          spoken={view.last && !complaint ? describeMove(view.last, words, { you }) : undefined}
        />
        <div class="card exercise-card on-demand">
          {parts.children}
          <MoveInput onMove={type} />
        </div>
      </Stage>
    </div>
  );
}
