import "./openings.css";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Evaluation } from "@/core/api";
import { t } from "@/core/i18n";
import { go, route } from "@/core/router";
import { showDialog } from "@/model/dialogs";
import { isFreeKey } from "@/ui/keys";
import { Stage } from "@/ui/Stage";
import { Status } from "@/ui/Status";
import { Tool } from "@/ui/Tool";
import { useListener } from "@/ui/useListener";
import { useSession } from "@/ui/useSession";
import { Board } from "@/widgets/board/Board";
import type { Shown } from "@/widgets/board/BoardController";
import { useMoveFeedback } from "@/widgets/board/feedback";
import { MoveInput } from "@/widgets/board/MoveInput";
import { partsIn } from "@/widgets/board/marks";
import { describeBoard } from "@/widgets/board/wording";
import { Balance } from "@/widgets/evaluation/Balance";
import { MoveValues } from "@/widgets/evaluation/MoveValues";
import { allLoseAlike, byResistance, useExplored } from "@/widgets/evaluation/tries";
import { useAnalysis } from "@/widgets/evaluation/useAnalysis";
import { rulesName } from "@/widgets/rules/names";
import { ExplorerSession } from "./ExplorerSession";
import { MoveTable } from "./MoveTable";

function Explorer({ session, shown: { game, view } }: { session: ExplorerSession; shown: Shown }): VNode {
  const { board } = session;
  const [explored, { analysis }] = [useExplored(game, true), useAnalysis(game, true)];
  useMoveFeedback(view);
  useListener("keydown", (event) => event.key === "ArrowLeft" && isFreeKey(event) && void session.backTo(-1));
  // The bar keeps its last value until the next comes, so that stepping does not make it flicker.
  const evaluation = useRef<Evaluation>(undefined);
  evaluation.current = analysis?.prospect ?? evaluation.current;
  const valued = analysis?.lines ?? [];
  const tries = allLoseAlike(valued, view.turn) ? explored : undefined;
  const lines = byResistance(valued, tries).filter(({ moves }) => partsIn(view, moves[0]));
  const { event, ...status } = describeBoard(board, view);
  const [rules, moves, isStart] = [view.rules.text, game.moves.join(" "), !view.last];
  const from = { rules, position: view.position, side: view.turn };
  return (
    <Stage
      title={t("explorer")}
      top={<Balance view={view} evaluation={evaluation.current} />}
      board={
        <Board controller={board}>
          <MoveValues {...{ lines, tries, view }} selected={board.selected.value} withValues />
        </Board>
      }
    >
      <div class="explorer-path">
        <Tool
          bare
          icon="first"
          label={t("step-first")}
          disabled={isStart}
          onClick={() => session.backTo(0)}
        />
        <Tool
          bare
          repeats
          icon="back"
          label={t("step-back")}
          disabled={isStart}
          onClick={() => session.backTo(-1)}
        />
        <p class={isStart ? "note" : "notation"}>{isStart ? rulesName(view.rules) : moves}</p>
        <Tool bare icon="analysis" label={t("analyse")} onClick={() => go("analysis", { rules, moves })} />
        <Tool
          bare
          icon="play"
          label={t("play-from")}
          disabled={!!view.ending}
          onClick={() => showDialog({ name: "new-game", from })}
        />
      </div>
      <div class={status.tone || view.action === "capture" ? undefined : "unseen"}>
        <Status spoken={event} {...status} />
      </div>
      <MoveTable
        rows={analysis && explored}
        lines={valued}
        isLost={!!tries}
        view={view}
        onPlay={(move) => session.play(game, move)}
      />
      <MoveInput onMove={(text) => board.type(text)} />
    </Stage>
  );
}

/** The map of wins, draws and losses, with what each move comes to in practice. */
export default function ExplorerScreen(): VNode | null {
  const session = useSession(() => new ExplorerSession());
  const address = route.value;
  useLayoutEffect(() => {
    if (address.screen === "explorer") void session.open(address.query);
  }, [address]);
  const shown = session.board.shown.value;
  return shown && <Explorer session={session} shown={shown} />;
}
