import type { Side, Study, Turn } from "@/core/api";
import { t, type Words } from "@/core/i18n";
import { tagOf } from "@/model/study/schema";
import type { OpenStudy } from "./StudySession";

/** The signs of the first six marks of PGN. */
export const SIGNS = ["", "!", "?", "!!", "??", "!?", "?!"];

export function signOf(mark: number): string {
  return SIGNS[mark] ?? ` $${mark}`;
}

export function playerOf(study: Study, side: Side, words: Words): string {
  return tagOf(study, side) || words(side);
}

/** Who played, or else what the study is called. */
export function titleOf(study: Study): string {
  const [white, black] = [tagOf(study, "White"), tagOf(study, "Black")];
  if (white || black) return t("players", { white: white || "?", black: black || "?" });
  return tagOf(study, "Event") || t(study.start ? "untitled-position" : "untitled");
}

/** `12.` before a move of White's, and `12…` before one of Black's. */
export function numberLabel({ number, side }: Turn): string {
  return `${number}${side === "white" ? "." : "…"}`;
}

/** A move of a study with its number, as in `12… d6`. */
export function moveName({ study, turns }: OpenStudy, index: number): string {
  const turn = turns[index];
  return turn ? `${numberLabel(turn)} ${study.nodes[index]?.played}` : "";
}
