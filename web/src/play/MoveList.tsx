import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Side } from "../api";
import { t } from "../i18n";

/** How many plies on either side of the shown one are listed. Stepping brings the others in. */
const REACH = 200;

interface Props {
  moves: string[];
  movers: Side[];
  /** How many of the moves the board shows. */
  ply: number;
  onStep: (ply: number) => void;
}

/** The plies of each numbered row: White's move and Black's, as far as they alternate. */
function rowsOf(movers: Side[]): number[][] {
  const rows: number[][] = [];
  movers.forEach((side, index) => {
    if (side === "black" && movers[index - 1] === "white") rows.at(-1)?.push(index);
    else rows.push([index]);
  });
  return rows;
}

export function MoveList({ moves, movers, ply, onStep }: Props): VNode {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => {
      const [box, shown] = [list.current, list.current?.querySelector<HTMLElement>("[aria-current]")];
      box?.scrollTo(
        (shown?.offsetLeft ?? 0) - box.clientWidth / 2,
        (shown?.offsetTop ?? 0) - box.clientHeight / 2,
      );
    });
    return () => cancelAnimationFrame(frame);
  }, [ply, moves.length]);
  if (moves.length === 0) return <p class="moves moves-empty note">{t("moves-empty")}</p>;
  return (
    <ol ref={list} class="moves" aria-label={t("moves")}>
      {rowsOf(movers).map(
        (row, index) =>
          Math.abs((row[0] ?? 0) - ply) < REACH && (
            <li key={index}>
              <span class="move-number">{index + 1}</span>
              {row.map((at) => (
                <button
                  key={at}
                  type="button"
                  data-side={movers[at]}
                  aria-current={at + 1 === ply || undefined}
                  tabIndex={at === Math.max(0, ply - 1) ? 0 : -1}
                  onClick={() => onStep(at + 1)}
                >
                  {moves[at]}
                </button>
              ))}
            </li>
          ),
      )}
    </ol>
  );
}
