import type { ComponentChildren, VNode } from "preact";
import type { Side } from "../api";
import { MoveInput } from "../board/MoveInput";
import { Stepper } from "../board/Stepper";
import type { Table } from "../board/table";
import { MoveList } from "./MoveList";
import type { Earlier } from "./useEarlier";

interface Props {
  /** Where typed moves go. A watcher has none. */
  table: Table | null;
  moves: string[];
  movers: Side[];
  earlier: Earlier;
  /** The heading. */
  children: ComponentChildren;
}

/** A game's moves, with the means to step through them and to type the next. */
export function MoveCard({ table, moves, movers, earlier, children }: Props): VNode {
  return (
    <div class="card record">
      <h2>{children}</h2>
      <MoveList moves={moves} movers={movers} ply={earlier.ply} onStep={earlier.step} />
      <div class="record-foot">
        {table && <MoveInput onMove={(text) => table.type(text)} />}
        <Stepper ply={earlier.ply} plies={moves.length} onStep={earlier.step} />
      </div>
    </div>
  );
}
