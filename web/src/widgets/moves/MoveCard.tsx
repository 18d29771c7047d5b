import "./moves.css";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { settings } from "@/model/settings";
import { useAfterPaint } from "@/ui/useAfterPaint";
import type { BoardController, Shown } from "@/widgets/board/BoardController";
import { MoveInput } from "@/widgets/board/MoveInput";
import { MoveList } from "./MoveList";
import { Stepper } from "./Stepper";
import type { Earlier } from "./useEarlier";

interface Props {
  /** Where typed moves go. A watcher has none. */
  controller: BoardController | null;
  shown: Shown;
  earlier: Earlier;
  /** The heading. */
  children: ComponentChildren;
}

/** A game's moves, with the means to step through them and to type the next. */
export function MoveCard({ controller, shown: { game, view }, earlier, children }: Props): VNode {
  const step = useRef(earlier.step);
  step.current = earlier.step;
  const list = useAfterPaint(
    <MoveList moves={game.moves} turns={view.turns} ply={earlier.ply} onStep={(ply) => step.current(ply)} />,
    [view, earlier.ply],
  );
  return (
    <div class="card record on-demand" data-wanted={settings.value.notation || !!earlier.past}>
      <h2>{children}</h2>
      {list}
      <div class="record-foot">
        {controller && <MoveInput onMove={(text) => controller.type(text)} />}
        <Stepper ply={earlier.ply} plies={game.moves.length} onStep={earlier.step} />
      </div>
    </div>
  );
}
