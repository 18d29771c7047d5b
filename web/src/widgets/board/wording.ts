import type { GameEnd, LastMove, SetupError, Side, View } from "@/core/api";
import { outage } from "@/core/api/retry";
import { type Words, wordsOf } from "@/core/i18n";
import { other } from "@/model/side";
import type { StatusText } from "@/ui/Status";
import type { BoardController, Complaint } from "./BoardController";

export function describeMove({ side, parts: { from, to, capture }, mills }: LastMove, words: Words): string {
  const sentences = [
    words(from ? "said-moved" : "said-placed", { side, from: from ?? "", to }),
    mills.length > 0 && words("said-mill"),
    capture && words("said-took", { point: capture }),
  ];
  return sentences.filter(Boolean).join(" ");
}

export function describeComplaint(complaint: Complaint, words: Words): string {
  return words(`refused-${complaint.why}`, complaint);
}

/** Why a set-up position cannot be played. */
export function describeImpossible(error: SetupError, words: Words): string {
  return words(`impossible-${error.why}`, "turn" in error ? { ...error, side: error.turn } : error);
}

/** The result and its reason. With `you`, it is told from that side. */
export function describeEnd({ winner, reason }: GameEnd, words: Words, you?: Side): StatusText {
  const line = !winner
    ? words(reason === "aborted" ? "result-aborted" : "result-draw")
    : words(winner === you ? "result-you-win" : "result-wins", { side: winner });
  const id = reason === "full-board" && winner ? "ended-full-board-lost" : (`ended-${reason}` as const);
  return { line, note: words(id, { loser: winner ? other(winner) : "" }), tone: "ending" };
}

/** What the status line says of a board: what to do now, and any complaint or notice. */
export function describeBoard(controller: BoardController, view: View, you?: Side): StatusText {
  const words = wordsOf(view.rules);
  const [complaint, selected] = [controller.complaint.value, controller.selected.value];
  const spoken = view.last && !complaint && !selected ? describeMove(view.last, words) : undefined;
  if (view.ending) return { ...describeEnd(view.ending, words, you), spoken };
  const args = { side: view.turn, who: view.turn === you ? "you" : "side", point: selected ?? "" };
  const line = words(selected ? "do-selected" : `do-${view.action}`, args);
  const awaited = controller.awaited.value;
  if (awaited && outage.value)
    return { line: words("move-waits", { point: awaited }), note: words("move-waits.about") };
  if (complaint) return { line, note: describeComplaint(complaint, words), tone: "refusal" };
  const notices = view.notices
    .slice(0, 2)
    .map((notice) => words(`notice-${notice.about}`, { ...args, ...notice }));
  const opening = !view.last && view.action === "place" ? words("notice-aim") : "";
  return { line, note: notices.join(" ") || opening, spoken };
}
