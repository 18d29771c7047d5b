import { call, callTablebase, type GameSpec, type Reviewed, type Variation } from "@/core/api";
import { throwIfAborted } from "@/core/platform/abort";
import { fromTablebase } from "@/widgets/evaluation/tablebase";

/** Judges the last moves of a game, the last first. `after` is the best line from its end, if that is known. */
export async function judge(
  game: GameSpec,
  plies: number,
  after: Variation | null,
  signal?: AbortSignal,
): Promise<Reviewed[]> {
  const request = { game, after, plies };
  const proved = await fromTablebase(game, () => callTablebase("reviewSolved", request, signal));
  throwIfAborted(signal);
  return proved ?? call("review", request, signal);
}
