import type { LastMove, OnlineOutcome, Side, View } from "../api";
import { type Words, wordsOf } from "../i18n";
import type { StatusText } from "../ui/Status";
import { other } from "./geometry";
import type { Refusal, Table } from "./table";

/** How a game ended: by the rules, or by its players. */
export type Outcome = OnlineOutcome;

export function describeMove({ side, from, to, capture, mills }: LastMove, words: Words): string {
  const parts = [
    words(from ? "said-moved" : "said-placed", { side: words(side), from: from ?? "", to }),
    mills.length > 0 && words("said-mill"),
    capture && words("said-took", { point: capture }),
  ];
  return parts.filter(Boolean).join(" ");
}

export function describeRefusal(refusal: Refusal, words: Words): string {
  return words(`refused-${refusal.why}`, refusal);
}

/** The result and its reason. With `you`, it is told from that side. */
export function describeOutcome({ winner, reason }: Outcome, words: Words, you?: Side): StatusText {
  const line = !winner
    ? words(reason === "aborted" ? "result-aborted" : "result-draw")
    : winner === you
      ? words("result-you-win")
      : words("result-wins", { side: words(winner) });
  const loser = winner ? words(other(winner)) : "";
  const id = reason === "full-board" && winner ? "ended-full-board-lost" : `ended-${reason}`;
  return { line, note: words(id, { loser }), tone: "ending" };
}

/** What the status line says of a table: what to do now, and any refusal or notice. */
export function describeTable(table: Table, view: View, you?: Side): StatusText {
  const words = wordsOf(view.rules.preset);
  const refusal = table.refusal.value;
  const selected = table.selected.value;
  const spoken = view.last && !refusal && !selected ? describeMove(view.last, words) : undefined;
  if (view.ending) return { ...describeOutcome(view.ending, words, you), spoken };
  const args = { side: words(view.turn), who: view.turn === you ? "you" : "side", point: selected ?? "" };
  const line = words(selected ? "do-selected" : `do-${view.action}`, args);
  if (refusal) return { line, note: describeRefusal(refusal, words), tone: "refusal" };
  const notices = view.notices
    .slice(0, 2)
    .map((notice) => words(`notice-${notice.about}`, { ...args, ...notice }));
  const opening = !view.last && view.action === "place" ? words("notice-aim") : "";
  return { line, note: notices.join(" ") || opening, spoken };
}
