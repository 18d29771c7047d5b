import { useEffect, useState } from "preact/hooks";
import { call } from "@/core/api";
import { t } from "@/core/i18n";
import { mention, report } from "@/core/notices";
import { rivalName } from "@/model/game/names";
import { momentOf, specOf } from "@/model/game/schema";
import type { PlaySession } from "./PlaySession";

export interface DrawOffer {
  /** The computer has yet to answer, and does not move meanwhile. */
  isOpen: boolean;
  make: () => void;
}

/** A draw offered to the computer. It lapses with any change on the board. */
export function useDrawOffer(session: PlaySession): DrawOffer {
  const { game } = session.state.value;
  const here = momentOf(game);
  const [offeredAt, offerAt] = useState<string>();
  const isOpen = offeredAt === here;
  useEffect(() => {
    if (!isOpen || !game.computer) return;
    const name = rivalName(game.computer.opponent);
    const lapsed = new AbortController();
    void call("acceptsDraw", { game: specOf(game), side: game.computer.side }, lapsed.signal)
      .then((accepts) => (accepts ? session.do("draw", here) : mention(t("draw-declined", { name }))), report)
      .then(() => offerAt((at) => (at === here ? undefined : at)));
    return () => lapsed.abort();
  }, [isOpen]);
  return { isOpen, make: () => offerAt(here) };
}
