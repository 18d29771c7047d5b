import { useEffect, useState } from "preact/hooks";
import { call } from "../api";
import { t } from "../i18n";
import { mention, report } from "../ui/toasts";
import { momentOf, type SavedGame, specOf } from "./savedGame";
import { change } from "./session";

export interface DrawOffer {
  /** The computer has yet to answer, and does not move meanwhile. */
  isOpen: boolean;
  make: () => void;
}

/** A draw offered to the computer. It lapses with any change on the board. */
export function useDrawOffer(game: SavedGame): DrawOffer {
  const here = momentOf(game);
  const [offeredAt, offerAt] = useState<string>();
  const isOpen = offeredAt === here;
  useEffect(() => {
    if (!isOpen || !game.computer) return;
    const lapsed = new AbortController();
    const answer = async (accepts: boolean): Promise<void> => {
      if (!accepts) return mention(t("draw-declined"));
      const outcome = { winner: null, reason: "agreement" } as const;
      await change((now) =>
        momentOf(now) === here && !now.outcome ? { ...now, outcome, undone: [] } : null,
      );
    };
    void call("acceptsDraw", { game: specOf(game), side: game.computer.side }, lapsed.signal)
      .then(answer, report)
      .then(() => offerAt((at) => (at === here ? undefined : at)));
    return () => lapsed.abort();
  }, [isOpen]);
  return { isOpen, make: () => offerAt(here) };
}
