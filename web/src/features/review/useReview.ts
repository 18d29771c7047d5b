/** The review of a study's main line: by practical chances at once, and then by perfect play from its end. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Assessed, call, type Evaluation, type GameSpec, type Reviewed } from "@/core/api";
import { report } from "@/core/notices";
import { throwIfAborted } from "@/core/platform/abort";
import { gameAlong, lineThrough } from "@/model/study/tree";
import { judge } from "@/widgets/coach/judge";
import type { OpenStudy } from "@/widgets/study/StudySession";
import { type Noted, notedMoves } from "./story";

const PLIES_A_REQUEST = 4;

interface Found {
  key: string;
  assessed?: Assessed;
  /** The last moves by perfect play, in the order of play. */
  judged: Reviewed[];
}

/** The last game that was reviewed. Coming back to it costs nothing. */
let latest: Found = { key: "", judged: [] };

export interface Review {
  game: GameSpec;
  /** The nodes of the main line. */
  line: number[];
  assessed: Assessed | undefined;
  /** The moves of which something is said. */
  noted: Noted[];
  /** The mark of each, by its node. */
  marks: Map<number, number>;
  /** The value with perfect play at the start and after each move, as far as it is known. */
  evaluations: (Evaluation | undefined)[];
  /** How many moves have yet to be judged by perfect play. */
  left: number;
  /** How many moves lead to the cursor, if that is on the main line. */
  ply: number | undefined;
}

async function run(game: GameSpec, key: string, onProgress: () => void, signal: AbortSignal): Promise<void> {
  let found: Found = latest.key === key ? latest : { key, judged: [] };
  const keep = (more: Partial<Found>): void => {
    throwIfAborted(signal);
    found = { ...found, ...more };
    latest = found;
    onProgress();
  };
  if (!found.assessed && game.moves.length > 0) keep({ assessed: await call("assess", game, signal) });
  while (found.judged.length < game.moves.length) {
    const earlier = { ...game, moves: game.moves.slice(0, game.moves.length - found.judged.length) };
    const judged = await judge(earlier, PLIES_A_REQUEST, found.judged[0]?.judgement.best ?? null, signal);
    keep({ judged: [...judged.reverse(), ...found.judged] });
  }
}

function reviewOf(game: GameSpec, line: number[], found: Found | undefined): Omit<Review, "ply"> {
  const { assessed, judged = [] } = found ?? {};
  const left = line.length - judged.length;
  const noted = assessed ? notedMoves(game, line, assessed, (ply) => judged[ply - left]) : [];
  const marks = new Map(
    noted.flatMap(({ node, leading }) => (leading ? [[node, leading.mark] as const] : [])),
  );
  const before = line.map((_, ply) => judged[ply - left]?.judgement.best.prospect);
  const evaluations = [...before, judged.at(-1)?.judgement.played.prospect];
  return { game, line, assessed, noted, marks, evaluations, left };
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
  const found = latest.key === key ? latest : undefined;
  const review = useMemo(() => reviewOf(game, line, found), [line, found]);
  return { ...review, ply: cursor === null ? 0 : line.indexOf(cursor) + 1 || undefined };
}
