import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Study } from "../api";
import { t } from "../i18n";
import { numberLabel, signOf } from "./names";
import { markOf } from "./reasons";
import type { Turning } from "./review";
import { goTo } from "./session";
import { type Cursor, childrenOf, numbersOf } from "./tree";

interface Props {
  study: Study;
  cursor: Cursor;
  turnings: Turning[];
}

function Comment({ text }: { text: string }): VNode | null {
  return text ? <p class="tree-comment">{text}</p> : null;
}

/** The moves as running text, with each variation set in under the move that it replaces. */
export function MoveTree({ study: { nodes, comment, result }, cursor, turnings }: Props): VNode {
  const box = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const shown = box.current?.querySelector<HTMLElement>("[aria-current]");
    box.current?.scrollTo(0, (shown?.offsetTop ?? 0) - box.current.clientHeight / 2 + 16);
    if (box.current?.contains(document.activeElement)) shown?.focus({ preventScroll: true });
  }, [cursor, nodes]);
  const [children, numbers] = [childrenOf(nodes), numbersOf(nodes)];
  const found = new Map(turnings.map(({ node, mistake }) => [node, markOf(mistake)]));

  const lineFrom = (first: number, alternatives: number[]): VNode[] => {
    const parts: VNode[] = [];
    let [at, others, inPair]: [number | undefined, number[], boolean] = [first, alternatives, false];
    while (at !== undefined) {
      const index: number = at;
      const node = nodes[index];
      if (!node) break;
      const { played, side, notes } = node;
      const marks = notes.marks.length > 0 ? notes.marks : [found.get(index) ?? 0];
      parts.push(
        <Comment key={`before ${index}`} text={notes.intro} />,
        <button
          key={index}
          type="button"
          data-mark={marks[0]}
          aria-current={index === cursor || undefined}
          tabIndex={index === (cursor ?? 0) ? 0 : -1}
          onClick={() => goTo(index)}
        >
          {(side === "white" || !inPair) && (
            <span class="tree-number">{numberLabel(numbers[index], side)} </span>
          )}
          {played}
          {marks.map(signOf).join("")}
        </button>,
        <Comment key={`after ${index}`} text={notes.comment} />,
        ...others.map((other) => (
          <div key={other} class="tree-variation">
            {lineFrom(other, [])}
          </div>
        )),
      );
      inPair = side === "white" && !notes.comment && others.length === 0;
      [at, ...others] = children.get(index) ?? [];
    }
    return parts;
  };
  const [first, ...others] = children.get(null) ?? [];
  return (
    <section ref={box} class="tree" aria-label={t("moves")} tabIndex={first === undefined ? 0 : undefined}>
      <Comment text={comment} />
      {first === undefined ? <p class="note">{t("tree-empty")}</p> : lineFrom(first, others)}
      {result && <strong class="tree-result">{result.replaceAll("1/2", "½").replace("-", "–")}</strong>}
    </section>
  );
}
