import type { VNode } from "preact";
import { call } from "../api";
import { Picture } from "../board/Picture";
import { t, wordsOf } from "../i18n";
import { levelName, rulesName } from "../play/names";
import { type SavedGame, specOf } from "../play/savedGame";
import { open } from "../play/session";
import { go } from "../shell/router";
import { Tool } from "../ui/Tool";
import { useAsync } from "../ui/useAsync";

export function GameRow({ game, onDelete }: { game: SavedGame; onDelete: () => void }): VNode {
  const view = useAsync(() => call("view", specOf(game)), [game]);
  const { computer, outcome } = game;
  const result = (): string => {
    if (!outcome) return t("game-unfinished");
    if (!outcome.winner) return t("result-draw");
    if (computer) return t(outcome.winner === computer.side ? "game-lost" : "game-won");
    return t("game-won-by", { side: wordsOf(view?.rules.preset ?? "twelve")(outcome.winner) });
  };
  return (
    <li class="card game-row">
      <button type="button" onClick={async () => (await open(game)) && go("play")}>
        <span class="thumbnail">{view && <Picture rules={view.rules} pieces={view.pieces} />}</span>
        <span>
          <strong>{result()}</strong>{" "}
          {computer && game.helped && <span class="badge">{t("game-helped")}</span>}
          <span class="note">{computer ? levelName(computer.level) : t("opponent.friend")}</span>
          <span class="note">{view && rulesName(view.rules)}</span>
          <span class="note">
            {t("game-when", { when: new Date(game.updated), plies: game.moves.length })}
          </span>
        </span>
      </button>
      <span class="game-tools">
        <Tool
          bare
          icon="analysis"
          label={t("review")}
          onClick={() => go("analysis", { game: game.id, review: "1" })}
        />
        <Tool bare icon="trash" label={t("game-delete")} onClick={onDelete} />
      </span>
    </li>
  );
}
