import "./games.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import messages from "#messages/games.ftl?raw";
import { hasServer } from "../api/http";
import { addMessages, t } from "../i18n";
import { OnlineGames } from "../online/OnlineGames";
import { levelName } from "../play/names";
import { isUntouched, type SavedGame } from "../play/savedGame";
import { current } from "../play/session";
import { allGames, deleteGame } from "../store/games";
import { BackupCard } from "../study/BackupCard";
import { KeepOffer } from "../study/KeepOffer";
import { useAsync } from "../ui/useAsync";
import { GameList } from "./GameList";
import { SavedGameRow } from "./SavedGameRow";
import { type Score, tally } from "./tally";

addMessages(messages);

const COLUMNS = ["won", "drawn", "lost", "helped"] as const;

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
            <tr key={score.level}>
              <th scope="row">{levelName(score.level)}</th>
              {COLUMNS.map((column) => (
                <td key={column}>{score[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export default function GamesScreen(): VNode {
  const [changes, setChanges] = useState(0);
  const games = useAsync(async () => (await allGames()).filter((game) => !isUntouched(game)), [changes]);
  const scores = tally(games ?? []);
  const remove = async (game: SavedGame): Promise<void> => {
    await deleteGame(game);
    if (current.peek()?.id === game.id) current.value = null;
    setChanges(changes + 1);
  };
  return (
    <div class="sheet">
      <h1>{t("screen-games")}</h1>
      <KeepOffer />
      {hasServer && <OnlineGames key={changes} />}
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
