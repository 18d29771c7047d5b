import { useState } from "preact/hooks";
import { call, type View } from "../api";
import { loadModule } from "../api/modules";
import { wordsOf } from "../i18n";
import { useAsync } from "../ui/useAsync";
import { momentOf, type SavedGame, specOf } from "./savedGame";
import { markHelped } from "./session";
import { describeHint } from "./status";

interface Hint {
  move?: string;
  note?: string;
  ask: () => void;
}

/** The hint for this position once `ask` has been called. If `coached`, the first call gives only the idea. */
export function useHint(game: SavedGame, view: View, coached: boolean): Hint {
  const here = momentOf(game);
  const [asked, setAsked] = useState({ here: "", times: 0 });
  const times = asked.here === here && !game.outcome ? asked.times : 0;
  const found = useAsync(
    async (signal) => {
      if (times === 0) return undefined;
      const line = await call("hint", specOf(game), signal);
      const coach = coached && (await loadModule(() => import("../coach/advice")));
      const idea = coach && (await coach.ideaOfHint(specOf(game), view, line));
      return { here, move: line[0] ?? "", idea };
    },
    [times > 0 && here],
  );
  const ask = (): void => {
    setAsked({ here, times: times + 1 });
    markHelped();
  };
  if (times === 0 || found?.here !== here) return { ask };
  if (found.idea && times === 1) return { ask, note: found.idea };
  return { ask, move: found.move, note: describeHint(found.move, view, wordsOf(view.rules.preset)) };
}
