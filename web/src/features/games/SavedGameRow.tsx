import type { VNode } from "preact";
import { t, type Words } from "@/core/i18n";
import { go } from "@/core/router";
import { rivalName } from "@/model/game/names";
import { type SavedGame, specOf } from "@/model/game/schema";
import { showGame } from "@/model/game/start";
import { GameRow } from "@/widgets/games/GameRow";

export function SavedGameRow({ game, onDelete }: { game: SavedGame; onDelete: () => void }): VNode {
  const { computer, outcome } = game;
  const result = (words: Words): string => {
    if (!outcome) return t("game-unfinished");
    if (!outcome.winner) return t("result-draw");
    if (computer) return t(outcome.winner === computer.side ? "game-lost" : "game-won");
    return words("game-won-by", { side: outcome.winner });
  };
  return (
    <GameRow
      game={specOf(game)}
      headline={result}
      badge={game.start ? t("game-set-up") : computer && game.helped ? t("game-helped") : undefined}
      opponent={() => (computer ? rivalName(computer.opponent) : t("versus.friend"))}
      updated={game.updated}
      onOpen={() => showGame(game.id)}
      onReview={() => go("analysis", { game: game.id, review: "1" })}
      onDelete={onDelete}
    />
  );
}
