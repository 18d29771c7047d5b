import "./analysis.css";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Evaluation, View } from "@/core/api";
import { t } from "@/core/i18n";
import { lineThrough } from "@/model/study/tree";
import { isFreeKey } from "@/ui/keys";
import { Stage } from "@/ui/Stage";
import { Status } from "@/ui/Status";
import { useListener } from "@/ui/useListener";
import { Board } from "@/widgets/board/Board";
import type { Shown } from "@/widgets/board/BoardController";
import { useMoveFeedback } from "@/widgets/board/feedback";
import { partsIn } from "@/widgets/board/marks";
import { describeBoard } from "@/widgets/board/wording";
import { Balance } from "@/widgets/evaluation/Balance";
import { MoveValues } from "@/widgets/evaluation/MoveValues";
import { allLoseAlike, byResistance, useExplored } from "@/widgets/evaluation/tries";
import { useAnalysis } from "@/widgets/evaluation/useAnalysis";
import { Stepper } from "@/widgets/moves/Stepper";
import type { OpenStudy, StudySession } from "@/widgets/study/StudySession";
import { Lines } from "./Lines";
import { Moves } from "./Moves";

/** The tabs and the step buttons. The up and down keys go between variations. */
function Controls({ session, ply, plies }: { session: StudySession; ply: number; plies: number }): VNode {
  useListener("keydown", (event) => {
    if (!isFreeKey(event) || !["ArrowUp", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    void session.sidestep(event.key === "ArrowUp" ? -1 : 1);
  });
  return (
    <div class="study-controls">
      <div class="tabs">
        {(["moves", "review"] as const).map((tab) => (
          <button
            key={tab}
            type="button"
            aria-pressed={session.preferences.value.tab === tab}
            onClick={() => session.prefer({ tab })}
          >
            {t(`tab-${tab}`)}
          </button>
        ))}
      </div>
      <Stepper ply={ply} plies={plies} onStep={(to) => session.step(to - ply)} />
    </div>
  );
}

/** What the second tab shows, and what its review adds to the first. */
interface ReviewTab {
  isDone: boolean;
  /** That of the position on the board, if the review has it. */
  evaluation: Evaluation | undefined;
  /** White's practical chances there, where those lead. */
  chance: number | undefined;
  /** A line that is being played out in that position's place. */
  replayed: { view: View; onTap: () => void } | undefined;
  /** The mark that each move has earned, by its node. */
  marks: Map<number, number>;
  onBoard: VNode;
  panel: VNode;
}

interface Props {
  session: StudySession;
  open: OpenStudy;
  shown: Shown;
  review: ReviewTab;
  /** The tools under both tabs. */
  children: ComponentChildren;
}

/** The analysis board. */
export function Analysis({ session, open, shown: { game, view }, review, children }: Props): VNode {
  const { study, cursor } = open;
  const { tab, engine, worths } = session.preferences.value;
  const inReview = tab === "review";
  const known = inReview ? review.evaluation : undefined;
  const searching = inReview ? review.isDone && !known : engine;
  const analysing = useAnalysis(game, searching);
  const replayed = inReview ? review.replayed : undefined;
  useMoveFeedback(replayed?.view ?? view);
  // The bar keeps its last value until the next comes, so that stepping does not make it flicker.
  const evaluation = useRef<Evaluation>(undefined);
  evaluation.current = known ?? analysing.analysis?.prospect ?? (searching ? evaluation.current : undefined);

  const valued = analysing.analysis?.lines ?? [];
  const tries = useExplored(game, !inReview && allLoseAlike(valued, view.turn));
  const lines = byResistance(valued, tries).filter(({ moves }) => partsIn(view, moves[0]));
  const selected = session.board.selected.value;
  const board = (
    <Board controller={session.board} earlier={replayed}>
      {inReview ? review.onBoard : <MoveValues {...{ lines, tries, view, selected }} withValues={worths} />}
    </Board>
  );
  const { event, isOld, ...status } = describeBoard(session.board, view);
  const isOwed = !!game.pending;
  const ply = game.moves.length + Number(isOwed);
  return (
    <div
      class="study"
      data-quiet={!inReview && !isOwed && !status.note}
      data-empty={study.nodes.length === 0}
    >
      <Stage
        title={t("screen-analysis")}
        top={
          <Balance
            view={replayed?.view ?? view}
            evaluation={evaluation.current}
            chance={inReview ? review.chance : undefined}
          />
        }
        board={board}
      >
        <Controls
          session={session}
          ply={ply}
          plies={isOwed ? ply : lineThrough(study.nodes, cursor).length}
        />
        {inReview ? (
          review.panel
        ) : (
          <>
            <Status spoken={isOld ? undefined : event} {...status} />
            <Lines
              {...analysing}
              session={session}
              lines={lines}
              tries={tries}
              view={view}
              onPlay={(moves) => session.playLine(cursor, moves)}
            />
            <Moves session={session} open={open} view={view} marks={review.marks} />
          </>
        )}
        {children}
      </Stage>
    </div>
  );
}
