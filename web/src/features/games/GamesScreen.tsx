import "./games.css";
import type { ComponentType, VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { rivalName } from "@/model/game/names";
import type { SavedGame } from "@/model/game/schema";
import { deleteGame, playedGames } from "@/model/game/store";
import { useAsync } from "@/ui/useAsync";
import { GameList } from "@/widgets/games/GameList";
import { KeepOffer } from "@/widgets/player/KeepOffer";
import { BackupCard } from "./BackupCard";
import { SavedGameRow } from "./SavedGameRow";
import { type Score, tally } from "./tally";

const COLUMNS = ["won", "drawn", "lost"] as const;

function Tally({ scores }: { scores: Score[] }): VNode {
  return (
    <div class="card tally">
      <table>
        <thead>
          <tr>
            <th scope="col">{t("tally")}</th>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {t(`tally.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {scores.map((score) => (
            <tr key={score.opponent}>
              <th scope="row">{rivalName(score.opponent)}</th>
              {COLUMNS.map((column) => (
                <td key={column}>
                  {column === "won" && score.helped > 0
                    ? t("tally.helped", { won: score.won, helped: score.helped })
                    : score[column]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** The games on this device, under the player's `Online` ones if there is a server. */
export function GamesScreen({ Online }: { Online: ComponentType | null }): VNode {
  const [changes, setChanges] = useState(0);
  const games = useAsync(playedGames, [changes]);
  const scores = tally(games ?? []);
  const remove = async (game: SavedGame): Promise<void> => {
    await deleteGame(game);
    setChanges(changes + 1);
  };
  return (
    <div class="sheet">
      <h1>{t("screen-games")}</h1>
      <KeepOffer />
      {Online && <Online key={changes} />}
      {games?.length === 0 && <p class="note">{t("games-empty")}</p>}
      {scores.length > 0 && <Tally scores={scores} />}
      <GameList
        games={games ?? []}
        row={(game, onDelete) => <SavedGameRow key={game.id} game={game} onDelete={onDelete} />}
        warning={t("game-delete.text")}
        onDelete={remove}
      />
      <BackupCard onRestored={() => setChanges(changes + 1)} />
    </div>
  );
}
