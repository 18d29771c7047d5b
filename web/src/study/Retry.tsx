import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Judgement, Study } from "../api";
import { Board } from "../board/Board";
import { MoveInput } from "../board/MoveInput";
import { Hint } from "../board/marks";
import { Table } from "../board/table";
import { useMoveSounds } from "../board/useMoveSounds";
import { describeTable } from "../board/wording";
import { t, type Words, wordsOf } from "../i18n";
import { Stage } from "../ui/Stage";
import { Status, type StatusText } from "../ui/Status";
import { Balance } from "./Balance";
import { moveNamer } from "./names";
import { outcomeFor } from "./prospect";
import { describeFault, describeMerit, explainMistake } from "./reasons";
import { judge, type Turning } from "./review";
import { gameAlong, pathTo } from "./tree";

const OUTCOMES = ["loss", "draw", "win"];

type Phase = { is: "asking" | "shown" } | { is: "right" | "wrong"; move: string; judgement: Judgement };

/** Whether a try keeps what the position held. */
function keeps({ played }: Judgement, { side, best }: Judgement): boolean {
  const [got, held] = [played, best].map(({ prospect }) => OUTCOMES.indexOf(outcomeFor(prospect, side)));
  return played.moves[0] === best.moves[0] || (got ?? 0) >= (held ?? 0);
}

function verdict(phase: Phase, { judgement, mistake }: Turning, words: Words): StatusText | null {
  const goal = outcomeFor(judgement.best.prospect, judgement.side);
  if (phase.is === "shown") return { line: words("retry-answer"), note: explainMistake(mistake, words) };
  if (phase.is === "right") {
    const merit = phase.move === judgement.best.moves[0] && mistake.merit;
    const note = merit ? describeMerit(merit, phase.move, words) : undefined;
    return { line: words("retry-right", { move: phase.move, goal }), note, tone: "ending" };
  }
  if (phase.is !== "wrong") return null;
  const fault = phase.judgement.mistake?.fault;
  const note = [fault && describeFault(fault, words), words("retry-another")].filter(Boolean).join(" ");
  return { line: words("retry-wrong", { move: phase.move, goal }), note, tone: "refusal" };
}

interface Props {
  study: Study;
  turnings: Turning[];
  onLeave: () => void;
}

function useTries(study: Study, { before, judgement }: Turning): [Table, Phase, (phase: Phase) => void] {
  const [phase, setPhase] = useState<Phase>({ is: "asking" });
  const table = useMemo(() => {
    const game = gameAlong(study, pathTo(study.nodes, before));
    const table: Table = new Table({
      mayMove: (view) => view.movers.length === game.moves.length,
      async onMove(made) {
        table.show(made);
        setPhase({ is: "asking" });
        if (made.game.pending) return;
        const isRepeat = made.move === judgement.played.moves[0];
        const [tried = judgement] = isRepeat ? [] : await judge(made.game, 1, null);
        const right = !isRepeat && keeps(tried, judgement);
        if (!right) await table.load(game);
        setPhase({ is: right ? "right" : "wrong", move: made.move, judgement: tried });
      },
    });
    void table.inTurn(() => table.load(game));
    return table;
  }, [before]);
  useEffect(() => setPhase({ is: "asking" }), [before]);
  return [table, phase, setPhase];
}

/** Sets each mistake again as a problem, with the engine out of sight. */
export function Retry({ study, turnings, onLeave }: Props): VNode | null {
  const [index, setIndex] = useState(0);
  const turning = turnings[index] as Turning;
  const [table, phase, setPhase] = useTries(study, turning);
  const view = table.shown.value?.view;
  useMoveSounds(view);
  const { side, best } = turning.judgement;
  const words = wordsOf(view?.rules.preset ?? "twelve");
  const own = view && describeTable(table, view);
  const asking = {
    line: words("retry-ask", { side: words(side), goal: outcomeFor(best.prospect, side) }),
    note: words("retry-ask.played", { move: moveNamer(study)(turning.node) }),
  };
  const isBusy = own && phase.is !== "right" && (own.tone === "refusal" || view?.action === "capture");
  const settled = phase.is === "right" || phase.is === "shown";
  const isLast = index === turnings.length - 1;
  const answer = best.moves[0] ?? "";
  const reveal = (): unknown =>
    table.inTurn(async () => {
      const game = table.shown.peek()?.game;
      if (game?.pending && !answer.startsWith(game.pending)) await table.load({ ...game, pending: null });
      setPhase({ is: "shown" });
    });
  const goOn = (): unknown => (settled ? (isLast ? onLeave() : setIndex(index + 1)) : reveal());
  const board = (
    <Board table={table}>{phase.is === "shown" && view && <Hint move={answer} view={view} />}</Board>
  );
  return (
    <Stage title={t("retry")} top={view ? <Balance view={view} /> : <span />} board={board}>
      <Status {...(isBusy ? own : (verdict(phase, turning, words) ?? asking))} />
      <div class="buttons retry-buttons">
        <button type="button" class="button" onClick={onLeave}>
          {t("retry-leave")}
        </button>
        <button type="button" class={settled ? "button primary" : "button"} onClick={goOn}>
          {t(settled ? (isLast ? "done" : "retry-next") : "retry-show")}
        </button>
      </div>
      <div class="retry-foot">
        <MoveInput onMove={(text) => table.type(text)} />
        <p class="note">{t("retry-count", { number: index + 1, all: turnings.length })}</p>
      </div>
    </Stage>
  );
}
