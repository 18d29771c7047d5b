import { useEffect, useState } from "preact/hooks";
import type { View } from "../api";
import { loadModule } from "../api/modules";
import type { Advice } from "../coach/advice";
import { settings } from "../store/settings";
import { report } from "../ui/toasts";
import { useAsync } from "../ui/useAsync";
import { momentOf, type SavedGame } from "./savedGame";
import { markHelped } from "./session";

const SILENCE: Advice = { threats: [] };

interface Coach extends Advice {
  on: boolean;
  /** The computer must wait: the player's move is being judged, or may yet be taken back. */
  holds: boolean;
  playOn: () => void;
}

/** What the coach says of the game as it stands. Its code is fetched when it is first switched on. */
export function useCoach(game: SavedGame, view: View): Coach {
  const on = settings.value.coach && !!game.computer && !game.outcome;
  const here = momentOf(game);
  const [passed, pass] = useState<string>();
  const said = useAsync(
    async (signal) => {
      if (!on) return undefined;
      const asking = loadModule(() => import("../coach/advice")).then(({ advise }) =>
        advise(game, view, signal),
      );
      return { here, advice: (await asking.catch(report)) ?? SILENCE };
    },
    [on && here],
  );
  const advice = !on || passed === here ? SILENCE : said?.here === here ? said.advice : undefined;
  const hasMoved = view.movers.slice(game.given).some((side) => side !== game.computer?.side);
  const hasHelped = on && (hasMoved || !!advice?.threats.length);
  useEffect(() => {
    if (hasHelped) markHelped();
  }, [hasHelped, game.id]);
  const holds = view.turn === game.computer?.side && (!advice || !!advice.warning);
  return { ...(advice ?? SILENCE), on, holds, playOn: () => pass(here) };
}
