import { useState } from "preact/hooks";
import { call, type View } from "../api";
import { useAsync } from "../ui/useAsync";
import { type SavedGame, specOf } from "./savedGame";
import { change } from "./session";

/** The move suggested for this position once `ask` has been called. Asking marks the game as helped. */
export function useHint(game: SavedGame, view: View): { move: string | undefined; ask: () => void } {
  const here = [game.id, game.moves.length, game.pending, view.position].join();
  const [askedAt, setAskedAt] = useState<string>();
  const hint = useAsync(
    async (signal) =>
      askedAt === here ? { here, move: await call("hint", specOf(game), signal) } : undefined,
    [askedAt === here && here],
  );
  const ask = (): void => {
    setAskedAt(here);
    void change((now) => (now.helped ? null : { ...now, helped: true }));
  };
  return { move: hint?.here === here ? hint.move : undefined, ask };
}
