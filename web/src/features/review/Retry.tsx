import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { say, t, type Words, wordsOf } from "@/core/i18n";
import { gameAlong, pathTo } from "@/model/study/tree";
import { Stage } from "@/ui/Stage";
import { Status, type StatusText } from "@/ui/Status";
import { useSession } from "@/ui/useSession";
import { Board } from "@/widgets/board/Board";
import { useMoveFeedback } from "@/widgets/board/feedback";
import { MoveInput } from "@/widgets/board/MoveInput";
import { Hint } from "@/widgets/board/marks";
import { describeBoard } from "@/widgets/board/wording";
import { Balance } from "@/widgets/evaluation/Balance";
import { outcomeFor } from "@/widgets/evaluation/evaluation";
import { moveName } from "@/widgets/study/names";
import type { OpenStudy } from "@/widgets/study/StudySession";
import { type Phase, RetrySession } from "./RetrySession";
import type { FoundMistake } from "./useReview";

function describe(
  phase: Phase,
  { node, judgement, mistake, remark }: FoundMistake,
  open: OpenStudy,
  words: Words,
): StatusText {
  const { side, best } = judgement;
  const goal = outcomeFor(best.prospect, side);
  switch (phase.is) {
    case "asking":
      return {
        line: words("retry-ask", { side, goal }),
        note: words("retry-ask.played", { move: moveName(open, node) }),
      };
    case "shown":
      return { line: words("retry-answer"), note: say(words, ...remark.explanation) };
    case "right": {
      const note = phase.move === mistake.better[0] ? say(words, remark.merit) : undefined;
      return { line: words("retry-right", { move: phase.move, goal }), note, tone: "ending" };
    }
    case "wrong": {
      const note = `${say(words, phase.reviewed.remark?.fault)} ${words("retry-another")}`.trim();
      return { line: words("retry-wrong", { move: phase.move, goal }), note, tone: "refusal" };
    }
  }
}

interface Props {
  open: OpenStudy;
  mistakes: FoundMistake[];
  onLeave: () => void;
}

/** Sets each mistake again as a problem, with the engine out of sight. */
export function Retry({ open, mistakes, onLeave }: Props): VNode {
  const [index, setIndex] = useState(0);
  const found = mistakes[index] as FoundMistake;
  const game = gameAlong(open.study, pathTo(open.study.nodes, found.before));
  const session = useSession(() => new RetrySession(game, found), [found]);
  const [phase, view] = [session.phase.value, session.board.shown.value?.view];
  useMoveFeedback(view);
  const own = view && describeBoard(session.board, view);
  const isBusy = own && phase.is !== "right" && (own.tone === "refusal" || view?.action === "capture");
  const isSettled = phase.is === "right" || phase.is === "shown";
  const isLast = index === mistakes.length - 1;
  const goOn = (): unknown => (isSettled ? (isLast ? onLeave() : setIndex(index + 1)) : session.reveal());
  const board = (
    <Board controller={session.board}>
      {phase.is === "shown" && view && <Hint move={found.mistake.better[0]} view={view} />}
    </Board>
  );
  return (
    <Stage title={t("retry")} top={view ? <Balance view={view} /> : <span />} board={board}>
      <Status {...(isBusy ? own : describe(phase, found, open, view ? wordsOf(view.rules) : t))} />
      <div class="buttons retry-buttons">
        <button type="button" class="button" onClick={onLeave}>
          {t("retry-leave")}
        </button>
        <button type="button" class={isSettled ? "button primary" : "button"} onClick={goOn}>
          {t(isSettled ? (isLast ? "done" : "retry-next") : "retry-show")}
        </button>
      </div>
      <div class="retry-foot">
        <MoveInput onMove={(text) => session.board.type(text)} />
        <p class="note">{t("retry-count", { number: index + 1, all: mistakes.length })}</p>
      </div>
    </Stage>
  );
}
