import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { Confirm } from "@/ui/Dialog";

const PAGE = 20;

interface Props<Game> {
  games: Game[];
  row: (game: Game, onDelete: () => void) => VNode;
  /** What is asked before one is deleted, and what that means. */
  question?: string;
  warning: string | ((game: Game) => string);
  onDelete: (game: Game) => void;
}

/** Games, a page at a time. It asks before one is deleted. */
export function GameList<Game>({ games, row, question, warning, onDelete }: Props<Game>): VNode {
  const [listed, setListed] = useState(PAGE);
  const [doomed, setDoomed] = useState<Game>();
  return (
    <>
      <ul class="game-rows">{games.slice(0, listed).map((game) => row(game, () => setDoomed(game)))}</ul>
      {games.length > listed && (
        <button type="button" class="button" onClick={() => setListed(listed + PAGE)}>
          {t("games-more", { count: games.length - listed })}
        </button>
      )}
      {doomed && (
        <Confirm
          title={question ?? t("game-delete.ask")}
          text={typeof warning === "string" ? warning : warning(doomed)}
          yes={t("game-delete.yes")}
          no={t("game-delete.no")}
          onYes={() => onDelete(doomed)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </>
  );
}
