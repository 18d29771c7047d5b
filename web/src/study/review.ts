/** The review of a study's main line. It goes from the end to the start, a few moves a request. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { call, callTables, type GameSpec, type Judgement, type Line, type Mistake, type Study } from "../api";
import type { Words } from "../i18n";
import { report } from "../ui/toasts";
import { explainMistake, markOf } from "./reasons";
import { fromTables } from "./solved";
import { addMoves, type Cursor, gameAlong, lineThrough } from "./tree";

const PLIES_A_REQUEST = 4;

/** The last game that was reviewed, and the judgements of its last moves, in the order of play. */
const latest = signal<{ key: string; judgements: Judgement[] }>({ key: "", judgements: [] });

/** A move of the main line that changed the outcome. */
export interface Turning {
  /** How many moves came before it. */
  ply: number;
  node: number;
  before: Cursor;
  judgement: Judgement;
  mistake: Mistake;
}

export interface Review {
  game: GameSpec;
  /** The nodes of the main line. */
  line: number[];
  /** One for each move, once it has been judged. */
  judgements: (Judgement | undefined)[];
  turnings: Turning[];
  /** How many moves have yet to be judged. */
  left: number;
}

/** Judges the last moves of a game, the last first. */
export async function judge(
  game: GameSpec,
  plies: number,
  after: Line | null,
  signal?: AbortSignal,
): Promise<Judgement[]> {
  const request = { game, after, plies };
  const proved = await fromTables(game.rules, () => callTables("reviewSolved", request, signal));
  signal?.throwIfAborted();
  return proved ?? call("review", request, signal);
}

async function run(game: GameSpec, key: string, signal: AbortSignal): Promise<void> {
  let judgements = latest.peek().key === key ? latest.peek().judgements : [];
  while (judgements.length < game.moves.length) {
    const moves = game.moves.slice(0, game.moves.length - judgements.length);
    const found = await judge({ ...game, moves }, PLIES_A_REQUEST, judgements[0]?.best ?? null, signal);
    signal.throwIfAborted();
    judgements = [...found.reverse(), ...judgements];
    latest.value = { key, judgements };
  }
}

/** What is known of a study's review, which goes on while `on`. */
export function useReview(study: Study, on: boolean): Review {
  const line = lineThrough(study.nodes, null);
  const game = gameAlong(study, line);
  const key = JSON.stringify(game);
  useEffect(() => {
    const stale = new AbortController();
    if (on) run(game, key, stale.signal).catch(report);
    return () => stale.abort();
  }, [key, on]);
  const found = latest.value.key === key ? latest.value.judgements : [];
  const left = line.length - found.length;
  const judgements = line.map((_, ply) => found[ply - left]);
  const turnings = line.flatMap((node, ply) => {
    const judgement = judgements[ply];
    return judgement?.mistake
      ? { ply, node, before: line[ply - 1] ?? null, judgement, mistake: judgement.mistake }
      : [];
  });
  return { game, line, judgements, turnings, left };
}

/** A study with a mark, a comment and the better line at each mistake. Its own notes are kept. */
export async function annotated(study: Study, { game, turnings }: Review, words: Words): Promise<Study> {
  let nodes = [...study.nodes];
  for (const { ply, node, before, mistake } of turnings) {
    const text = `${words(`change-${mistake.change}`)}. ${explainMistake(mistake, words)}`;
    const played = nodes[node];
    if (!played || played.notes.comment.includes(text)) continue;
    const { marks, comment } = played.notes;
    const notes = {
      ...played.notes,
      marks: marks.length ? marks : [markOf(mistake)],
      comment: `${comment} ${text}`,
    };
    const { better } = mistake;
    const { movers } = await call("view", { ...game, moves: [...game.moves.slice(0, ply), ...better] });
    ({ nodes } = addMoves(
      { nodes: nodes.with(node, { ...played, notes }), cursor: before },
      better,
      movers.slice(ply),
    ));
  }
  return { ...study, nodes };
}
