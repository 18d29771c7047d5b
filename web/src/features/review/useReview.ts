/** The review of a study's main line. It goes from the end to the start, a few moves a request. */
import { useEffect, useMemo, useState } from "preact/hooks";
import type {
  Annotation,
  Evaluation,
  GameSpec,
  Judgement,
  Mistake,
  Remark,
  Reviewed,
  View,
} from "@/core/api";
import { say, wordsOf } from "@/core/i18n";
import { report } from "@/core/notices";
import { throwIfAborted } from "@/core/platform/abort";
import { type Cursor, gameAlong, lineThrough } from "@/model/study/tree";
import { judge } from "@/widgets/coach/judge";
import type { OpenStudy } from "@/widgets/study/StudySession";

const PLIES_A_REQUEST = 4;

/** The last game that was reviewed, and its last moves in the order of play. Coming back to it costs nothing. */
let latest: { key: string; moves: Reviewed[] } = { key: "", moves: [] };

/** A move of the main line that changed the outcome. */
export interface FoundMistake {
  /** How many moves came before it. */
  ply: number;
  node: number;
  before: Cursor;
  judgement: Judgement;
  mistake: Mistake;
  remark: Remark;
}

export interface Review {
  /** The nodes of the main line. */
  line: number[];
  /** One for each move, once it has been judged. */
  judgements: (Judgement | undefined)[];
  mistakes: FoundMistake[];
  /** The mark of each mistake, by its node. */
  marks: Map<number, number>;
  /** How many moves have yet to be judged. */
  left: number;
  /** That of the position at the cursor, if it is on the main line and has been judged. */
  evaluation: Evaluation | undefined;
}

async function run(game: GameSpec, key: string, onProgress: () => void, signal: AbortSignal): Promise<void> {
  let moves = latest.key === key ? latest.moves : [];
  while (moves.length < game.moves.length) {
    const earlier = { ...game, moves: game.moves.slice(0, game.moves.length - moves.length) };
    const found = await judge(earlier, PLIES_A_REQUEST, moves[0]?.judgement.best ?? null, signal);
    throwIfAborted(signal);
    moves = [...found.reverse(), ...moves];
    latest = { key, moves };
    onProgress();
  }
}

function reviewOf(line: number[], found: Reviewed[]): Omit<Review, "evaluation"> {
  const left = line.length - found.length;
  const mistakes = found.flatMap(({ judgement, remark }, index) => {
    const [ply, { mistake }] = [left + index, judgement];
    return mistake && remark
      ? { ply, node: line[ply] ?? 0, before: line[ply - 1] ?? null, judgement, mistake, remark }
      : [];
  });
  const marks = new Map(mistakes.map(({ node, remark }) => [node, remark.mark]));
  return { line, left, mistakes, marks, judgements: line.map((_, ply) => found[ply - left]?.judgement) };
}

/** What is known of a study's review, which goes on while `on`. */
export function useReview({ study, cursor }: OpenStudy, on: boolean): Review {
  const { line, game, key } = useMemo(() => {
    const line = lineThrough(study.nodes, null);
    const game = gameAlong(study, line);
    return { line, game, key: JSON.stringify(game) };
  }, [study]);
  const [, setSeen] = useState(latest);
  useEffect(() => {
    const stale = new AbortController();
    if (on) run(game, key, () => setSeen(latest), stale.signal).catch(report);
    return () => stale.abort();
  }, [key, on]);
  const found = latest.key === key ? latest.moves : undefined;
  const review = useMemo(() => reviewOf(line, found ?? []), [line, found]);
  const ply = cursor === null ? 0 : line.indexOf(cursor) + 1 || -1;
  return { ...review, evaluation: review.judgements[ply]?.best.prospect };
}

/** What a finished review would add to its game's record. */
export function annotationsOf({ mistakes, left }: Review, { rules }: View): Annotation[] {
  return (left === 0 ? mistakes : []).map(({ ply, mistake, remark }) => ({
    ply,
    mark: remark.mark,
    comment: say(wordsOf(rules), remark.verdict, ...remark.explanation),
    better: mistake.better,
  }));
}
