import { useState } from "preact/hooks";
import { call, type GameSpec, type View } from "@/core/api";
import { wordsOf } from "@/core/i18n";
import type { StatusText } from "@/ui/Status";
import { useAsync } from "@/ui/useAsync";
import { type Cast, describeMove } from "@/widgets/board/wording";

export interface Earlier {
  /** How many moves are shown. */
  ply: number;
  step: (ply: number) => void;
  /** Unless those are all the moves: the view after them, what is said of it, and the way back. */
  past?: { view: View; status: StatusText; onTap: () => void };
}

function describe(view: View, plies: number, cast: Cast): StatusText {
  const words = wordsOf(view.rules);
  const line = view.last ? describeMove(view.last, words, cast) : words("earlier-start");
  return { line, note: words("earlier", { back: plies - view.turns.length }) };
}

/** Looking back through a game without changing it. Any change to the game returns to the present. */
export function useEarlier(game: GameSpec, cast: Cast): Earlier {
  const [chosen, choose] = useState<{ game: GameSpec; ply: number }>();
  const plies = game.moves.length;
  const ply = chosen?.game === game ? chosen.ply : plies;
  const isBack = ply < plies;
  const view = useAsync(
    (signal) => isBack && call("view", { ...game, moves: game.moves.slice(0, ply), pending: null }, signal),
    [isBack && game, isBack && ply],
  );
  const step = (to: number): void => choose({ game, ply: to });
  if (!isBack || !view) return { ply, step };
  return { ply, step, past: { view, status: describe(view, plies, cast), onTap: () => step(plies) } };
}
