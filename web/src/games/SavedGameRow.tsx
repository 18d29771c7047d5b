import type { VNode } from "preact";
import { t, type Words } from "../i18n";
import { levelName } from "../play/names";
import { type SavedGame, specOf } from "../play/savedGame";
import { open } from "../play/session";
import { go } from "../shell/router";
import { GameRow } from "./GameRow";

export function SavedGameRow({ game, onDelete }: { game: SavedGame; onDelete: () => void }): VNode {
  const { computer, outcome } = game;
  const result = (words: Words): string => {
    if (!outcome) return t("game-unfinished");
    if (!outcome.winner) return t("result-draw");
    if (computer) return t(outcome.winner === computer.side ? "game-lost" : "game-won");
    return t("game-won-by", { side: words(outcome.winner) });
  };
  return (
    <GameRow
      game={specOf(game)}
      headline={result}
      badge={game.start ? t("game-set-up") : computer && game.helped ? t("game-helped") : undefined}
      opponent={() => (computer ? levelName(computer.level) : t("opponent.friend"))}
      updated={game.updated}
      onOpen={async () => (await open(game)) && go("play")}
      onReview={() => go("analysis", { game: game.id, review: "1" })}
      onDelete={onDelete}
    />
  );
}
