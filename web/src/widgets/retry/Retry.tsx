import type { VNode } from "preact";
import type { View } from "@/core/api";
import { say, t, wordsOf } from "@/core/i18n";
import { markDay } from "@/model/streak";
import type { StatusText } from "@/ui/Status";
import { useSession } from "@/ui/useSession";
import { Hint } from "@/widgets/board/marks";
import { ProblemStage, type WayOut } from "@/widgets/exercise/ProblemStage";
import { type Phase, type Problem, RetrySession } from "./RetrySession";

function describe(phase: Phase, problem: Problem, view: View): StatusText {
  const [words, { played, better, remark, goal }] = [wordsOf(view.rules), problem];
  if (phase.is === "tried" && phase.isRight) {
    const note = phase.move === better[0] ? say(words, remark?.merit) : "";
    const line = words(goal ? "retry-right" : "retry-right.practical", {
      move: phase.move,
      goal: goal ?? "",
    });
    const recalled = remark?.reason && words("retry-right.recall", { reason: say(words, remark.reason) });
    return { line, note: note || say(words, phase.remark?.reason) || recalled || "", tone: "ending" };
  }
  if (phase.is === "tried") {
    const line = words(goal ? "retry-wrong" : "retry-wrong.practical", {
      move: phase.move,
      goal: goal ?? "",
    });
    const namesAnswer = phase.remark?.why === "wrong-capture";
    const reason = namesAnswer ? words("puzzle-wrong-capture") : say(words, phase.remark?.reason);
    return { line, note: reason || words("retry-another"), tone: "refusal" };
  }
  if (phase.is === "shown") {
    const line = words("retry-answer", { move: better[0] ?? "" });
    return { line, note: say(words, remark?.merit, remark?.reason) };
  }
  if (view.action === "capture") return { line: words("do-capture", { who: "you" }) };
  const line = goal
    ? words("retry-ask", { side: view.turn, goal })
    : words("retry-ask.practical", { move: played });
  return { line, note: words(goal ? "retry-ask.played" : "retry-ask.about", { move: played }) };
}

interface Props {
  problem: Problem;
  title: string;
  /** Its place among the problems, from 1, and their number. */
  place: { number: number; all: number };
  back: WayOut;
  onResult: (isClean: boolean) => void;
  onNext: () => void;
}

/** A mistake as a problem, with the engine out of sight. */
export function Retry({ problem, title, place, back, onResult, onNext }: Props): VNode | null {
  const settle = (isClean: boolean): void => {
    void markDay();
    onResult(isClean);
  };
  const session = useSession(() => new RetrySession(problem, settle), [problem]);
  const [phase, view, replayed] = [
    session.phase.value,
    session.board.shown.value?.view,
    session.replay.view.value,
  ];
  if (!view) return null;
  const isSolved = phase.is === "tried" && phase.isRight;
  const button = (label: string, onClick: () => unknown, isMain: boolean): VNode => (
    <button key={label} type="button" class={isMain ? "button primary" : "button"} onClick={onClick}>
      {label}
    </button>
  );
  const buttons =
    isSolved || phase.is === "shown"
      ? button(t(place.number < place.all ? "retry-next" : "done"), onNext, true)
      : [
          button(t("retry-show"), () => session.reveal(), false),
          replayed && button(t("retry"), () => session.again(), true),
        ];
  return (
    <ProblemStage
      controller={session.board}
      you={view.turns[problem.game.moves.length]?.side ?? view.turn}
      isDone={isSolved}
      wrong={replayed ? { view: replayed, onTap: () => session.again() } : undefined}
      title={title}
      detail={place.all > 1 && <p class="note">{t("retry-count", place)}</p>}
      back={back}
      status={describe(phase, problem, view)}
      marks={phase.is === "shown" && <Hint move={problem.better[0]} view={view} />}
      buttons={buttons}
    />
  );
}
