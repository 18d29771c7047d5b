import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Side, Turn } from "@/core/api";
import { t } from "@/core/i18n";
import { pure } from "@/ui/pure";

/** How many plies on either side of the shown one are listed, at least. Stepping brings the others in. */
const REACH = 100;

interface Props {
  moves: string[];
  turns: Turn[];
  /** How many of the moves the board shows. */
  ply: number;
  onStep: (ply: number) => void;
}

interface MoveProps {
  at: number;
  text: string | undefined;
  side: Side | undefined;
  isShown: boolean;
  isTabStop: boolean;
}

const MoveButton = pure(
  ({ at, text, side, isShown, isTabStop }: MoveProps): VNode => (
    <button
      type="button"
      data-ply={at + 1}
      data-side={side}
      aria-current={isShown || undefined}
      tabIndex={isTabStop ? 0 : -1}
    >
      {text}
    </button>
  ),
);

/** The plies that share each number, from `first` to before `last`. */
function rowsOf(turns: Turn[], first: number, last: number): Map<number, number[]> {
  const rows = new Map<number, number[]>();
  turns.slice(first, last).forEach(({ number }, index) => {
    rows.set(number, [...(rows.get(number) ?? []), first + index]);
  });
  return rows;
}

export function MoveList({ moves, turns, ply, onStep }: Props): VNode {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const [box, shown] = [list.current, list.current?.querySelector<HTMLElement>("[aria-current]")];
    box?.scrollTo(
      (shown?.offsetLeft ?? 0) - box.clientWidth / 2,
      (shown?.offsetTop ?? 0) - box.clientHeight / 2,
    );
  }, [ply, moves.length]);
  if (moves.length === 0) return <p class="moves moves-empty note">{t("moves-empty")}</p>;
  const first = Math.max(0, REACH * (Math.floor(ply / REACH) - 1));
  const onClick = ({ target }: MouseEvent): void => {
    const chosen = (target as HTMLElement).dataset.ply;
    if (chosen) onStep(Number(chosen));
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the buttons within turn keys into clicks
    <ol ref={list} class="moves notation" aria-label={t("moves")} onClick={onClick}>
      {[...rowsOf(turns, first, first + 3 * REACH)].map(([number, row]) => (
        <li key={number}>
          <span class="move-number">{number}</span>
          {row.map((at) => (
            <MoveButton
              key={at}
              at={at}
              text={moves[at]}
              side={turns[at]?.side}
              isShown={at + 1 === ply}
              isTabStop={at === Math.max(0, ply - 1)}
            />
          ))}
        </li>
      ))}
    </ol>
  );
}
