import { useEffect, useState } from "preact/hooks";
import { type Analysis, call, callTablebase, type GameSpec } from "@/core/api";
import { report } from "@/core/notices";
import { throwIfAborted } from "@/core/platform/abort";
import { fromTablebase, solves } from "./tablebase";

/** The nodes of each round of searching. The last is made only on request, to spare a phone's battery. */
const ROUNDS = [20_000, 150_000, 800_000, 6_000_000];
/** Positions that are stepped over faster than this, in milliseconds, are not searched. */
const SETTLE_MS = 60;
const MOST_KEPT = 300;

interface Found {
  analysis: Analysis;
  /** The rounds that have been made, or all if the tables have answered. */
  rounds: number;
}

const kept = new Map<string, Found>();

export interface Analysing {
  analysis?: Analysis;
  busy: boolean;
  /** Searches longer, if that can add anything. */
  deepen?: () => void;
}

async function* search(game: GameSpec, from: number, to: number, signal: AbortSignal): AsyncGenerator<Found> {
  const proved = from === 0 && (await fromTablebase(game, () => callTablebase("prove", game, signal)));
  if (proved) return yield { analysis: proved, rounds: ROUNDS.length };
  for (const [round, nodes] of [...ROUNDS.entries()].slice(from, to)) {
    throwIfAborted(signal);
    yield { analysis: await call("analyse", { game, nodes }, signal), rounds: round + 1 };
  }
}

/** The analysis of a game's last whole position, which improves for a second or so while `on`. */
export function useAnalysis({ rules, start, moves }: GameSpec, on: boolean): Analysing {
  const key = JSON.stringify([rules, start, moves, solves.value]);
  const [, setLatest] = useState<Found>();
  const [deepened, setDeepened] = useState<string>();
  const wanted = ROUNDS.length - (deepened === key ? 0 : 1);
  useEffect(() => {
    const done = kept.get(key)?.rounds ?? 0;
    if (!on || done >= wanted) return;
    const stale = new AbortController();
    const run = async (): Promise<void> => {
      for await (const found of search({ rules, start, moves }, done, wanted, stale.signal)) {
        kept.set(key, found);
        if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value ?? "");
        setLatest(found);
      }
    };
    const timer = setTimeout(() => run().catch(report), SETTLE_MS);
    return () => {
      clearTimeout(timer);
      stale.abort();
    };
  }, [key, on, wanted]);
  const { analysis, rounds = 0 } = (on && kept.get(key)) || {};
  const mayDeepen = rounds === ROUNDS.length - 1 && deepened !== key && !!analysis?.lines.length;
  return { analysis, busy: on && rounds < wanted, deepen: mayDeepen ? () => setDeepened(key) : undefined };
}
