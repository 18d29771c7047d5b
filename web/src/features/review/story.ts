/** What a review picks out of a game, and for whom. */
import type { Annotation, Assessed, GameSpec, Outcome, Remark, Reviewed, Side, Study } from "@/core/api";
import { say, t, type Words } from "@/core/i18n";
import { settings } from "@/model/settings";
import { SIDES } from "@/model/side";
import { tagOf } from "@/model/study/schema";
import type { Cursor } from "@/model/study/tree";
import { outcomeFor } from "@/widgets/evaluation/evaluation";
import type { Review } from "./useReview";

const MOST_MOMENTS = 3;

/** A move of the main line of which something is said. */
export interface Noted {
  /** How many moves came before it. */
  ply: number;
  node: number;
  before: Cursor;
  side: Side;
  played: string;
  /** What gives it its mark: practical chances or, for strong players, perfect play where that finds fault. */
  leading: Remark | null;
  /** What perfect play says, if the move changed the outcome. */
  perfect: Remark | null;
  /** The one whose reason and lines are shown. */
  told: Remark;
  /** The outcome that was given away, if that is what is told. */
  goal?: Outcome;
}

export function notedMoves(
  game: GameSpec,
  line: number[],
  { moves, isExpert }: Assessed,
  judgedAt: (ply: number) => Reviewed | undefined,
): Noted[] {
  return moves.flatMap(([side, practical], ply) => {
    const { judgement, remark: perfect = null } = judgedAt(ply) ?? {};
    const leading = (isExpert && perfect) || practical;
    const told = leading?.better.length ? leading : (perfect ?? leading);
    if (!told) return [];
    const goal = told === perfect && judgement ? outcomeFor(judgement.best.prospect, side) : undefined;
    const [node = 0, before = null, played = ""] = [line[ply], line[ply - 1], game.moves[ply]];
    return { ply, node, before, side, played, leading, perfect, told, goal };
  });
}

/** The side that the person at this device played, if the record shows it. */
export function ownSide(study: Study): Side | undefined {
  const names = [t("you"), settings.peek().name].filter(Boolean);
  const own = SIDES.filter((side) => names.includes(tagOf(study, side)));
  return own.length === 1 ? own[0] : undefined;
}

/** The side that has most to learn: the loser, or else the one that ends worse off. */
export function losingSide({ result }: Study, { chances }: Assessed): Side {
  if (result === "1-0" || result === "0-1") return result === "1-0" ? "black" : "white";
  return (chances.at(-1) ?? 0) > 0.5 ? "black" : "white";
}

/** The moments of a side's story, in the order of play. For strong players they wait for perfect play's verdict. */
export function momentsOf({ assessed, noted, left }: Review, side: Side): Noted[] | undefined {
  if (!assessed || (assessed.isExpert && left > 0)) return undefined;
  const turning = noted.filter((move) => assessed.isExpert && move.side === side && move.perfect);
  const seen = noted.filter(({ ply }) => assessed.reports[side].moments.includes(ply));
  return [...new Set([...turning.reverse(), ...seen])].slice(0, MOST_MOMENTS).sort((a, b) => a.ply - b.ply);
}

/** What a finished review would add to its game's record. */
export function annotationsOf({ noted, left }: Review, words: Words): Annotation[] {
  return (left === 0 ? noted : []).map(({ ply, leading, perfect, told }) => ({
    ply,
    mark: leading?.mark ?? null,
    comment: say(words, (perfect ?? told).verdict, ...told.explanation),
    better: told.better,
  }));
}
