import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { StudyNode } from "@/core/api";
import { t } from "@/core/i18n";
import { pure } from "@/ui/pure";
import { numberLabel, signOf } from "@/widgets/study/names";
import type { OpenStudy } from "@/widgets/study/StudySession";
import { type Entry, layOut } from "./layout";

/** A tree of up to `whole` moves is all drawn. Of a larger one, only some `pages` around the cursor are. */
const DRAWN = { whole: 250, page: 15, pages: 3 };
/** Deeper variations are set in no further. */
const MOST_INDENTS = 4;

function commentOf(text: string): VNode | null {
  return text ? (
    <p class="tree-comment" dir="auto">
      {text}
    </p>
  ) : null;
}

interface MoveProps {
  index: number;
  node: StudyNode;
  number: string;
  /** What the review has given it, which counts unless it has marks of its own. */
  earned: number | undefined;
  isShown: boolean;
  isTabStop: boolean;
}

const Move = pure(
  ({ index, node: { played, notes }, number, earned, isShown, isTabStop }: MoveProps): VNode => {
    const marks = notes.marks.length > 0 ? notes.marks : [earned ?? 0];
    return (
      <>
        {commentOf(notes.intro)}
        <button
          type="button"
          data-node={index}
          data-mark={marks[0]}
          aria-current={isShown || undefined}
          tabIndex={isTabStop ? 0 : -1}
        >
          {number && <span class="tree-number">{number} </span>}
          {played}
          {marks.map(signOf).join("")}
        </button>
        {commentOf(notes.comment)}
      </>
    );
  },
);

interface Props {
  open: OpenStudy;
  marks: Map<number, number>;
  onChoose: (node: number) => void;
}

/** The moves as running text, with each variation set in under the move that it replaces. */
export function MoveTree({ open: { study, cursor, turns }, marks, onChoose }: Props): VNode {
  const { nodes, comment, result } = study;
  const box = useRef<HTMLElement>(null);
  useEffect(() => {
    const shown = box.current?.querySelector<HTMLElement>("[aria-current]");
    box.current?.scrollTo(0, (shown?.offsetTop ?? 0) - box.current.clientHeight / 2 + 16);
    if (box.current?.contains(document.activeElement)) shown?.focus({ preventScroll: true });
  }, [cursor, nodes]);
  const entries = useMemo(() => layOut(nodes), [turns]);
  const page = Math.floor(entries.findIndex(({ node }) => node === cursor) / DRAWN.page);
  const isWhole = entries.length <= DRAWN.whole;
  const first = isWhole ? 0 : Math.max(0, DRAWN.page * (page - 1));
  const last = isWhole ? entries.length : first + DRAWN.page * DRAWN.pages;

  const rows: Entry[][] = [];
  for (const entry of entries.slice(first, last)) {
    if (entry.startsRow || !rows.at(-1)?.push(entry)) rows.push([entry]);
  }
  const move = ({ node: index }: Entry, place: number, row: Entry[]): VNode | null => {
    const [node, turn, before] = [nodes[index], turns[index], nodes[row[place - 1]?.node ?? -1]];
    if (!node || !turn) return null;
    const isInPair = node.side === "black" && before?.side === "white" && !before.notes.comment;
    return (
      <Move
        key={index}
        index={index}
        node={node}
        number={isInPair ? "" : numberLabel(turn)}
        earned={marks.get(index)}
        isShown={index === cursor}
        isTabStop={index === (cursor ?? entries[0]?.node)}
      />
    );
  };
  const more = (id: "tree-earlier" | "tree-later", at: number): VNode | undefined =>
    entries[at] && (
      <button type="button" class="tree-more" data-node={entries[at].node}>
        {t(id)}
      </button>
    );
  const onClick = ({ target }: MouseEvent): void => {
    const chosen = (target as Element).closest<HTMLElement>("[data-node]")?.dataset.node;
    if (chosen) onChoose(Number(chosen));
  };
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the buttons within turn keys into clicks
    <section
      ref={box}
      class="tree notation"
      aria-label={t("moves")}
      tabIndex={nodes.length === 0 ? 0 : undefined}
      onClick={onClick}
    >
      {first === 0 ? commentOf(comment) : more("tree-earlier", first - 1)}
      {nodes.length === 0 && <p class="note">{t("tree-empty")}</p>}
      {rows.map((row) => {
        const [{ node, depth }] = row as [Entry];
        return (
          <div
            key={node}
            class={depth > 0 ? "tree-variation" : "tree-main"}
            style={{ "--depth": Math.min(depth, MOST_INDENTS) }}
          >
            {row.map(move)}
          </div>
        );
      })}
      {more("tree-later", last)}
      {result && last >= entries.length && (
        <strong class="tree-result">{result.replaceAll("1/2", "½").replace("-", "–")}</strong>
      )}
    </section>
  );
}
