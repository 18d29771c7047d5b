import { useState } from "preact/hooks";
import { call, type GameSpec, type View } from "../api";
import { useAsync } from "../ui/useAsync";

export interface Earlier {
  /** How many moves are shown. */
  ply: number;
  /** The view after them, unless they are all the moves. */
  view: View | undefined;
  step: (ply: number) => void;
}

/** Looking back through a game without changing it. Any change to the game returns to the present. */
export function useEarlier(game: GameSpec): Earlier {
  const [chosen, choose] = useState<{ game: GameSpec; ply: number }>();
  const ply = chosen?.game === game ? chosen.ply : game.moves.length;
  const back = ply < game.moves.length;
  const view = useAsync(
    async () =>
      back ? call("view", { ...game, moves: game.moves.slice(0, ply), pending: null }) : undefined,
    [back && game, back && ply],
  );
  return { ply, view: back ? view : undefined, step: (to) => choose({ game, ply: to }) };
}
