import "./games.css";
import type { ComponentType, VNode } from "preact";
import { useState } from "preact/hooks";
import { call, type Rulebook } from "@/core/api";
import { t } from "@/core/i18n";
import { go, linkTo, route } from "@/core/router";
import type { SavedGame } from "@/model/game/schema";
import { deleteGame, playedGames } from "@/model/game/store";
import { allStudies, deleteStudy } from "@/model/study/store";
import { useAsync } from "@/ui/useAsync";
import { GameList } from "@/widgets/games/GameList";
import { KeepOffer } from "@/widgets/player/KeepOffer";
import { StudyList } from "@/widgets/study/StudyList";
import { BackupCard } from "./BackupCard";
import { FilterBar } from "./FilterBar";
import { type Chosen, filtered, valuesOf } from "./filters";
import { Insights } from "./Insights";
import { SavedGameRow } from "./SavedGameRow";

const TABS = ["played", "analyses", "insights"] as const;

interface Loaded {
  games: SavedGame[];
  rulebooks: Map<string, Rulebook>;
}

function Played({ games, rulebooks, onChange }: Loaded & { onChange: () => void }): VNode {
  const [chosen, choose] = useState<Chosen>({});
  const shown = filtered(games, chosen);
  return (
    <>
      <FilterBar {...{ games, rulebooks, chosen }} onChange={choose} />
      {shown.length === 0 && (
        <p class="note">{t(games.length > 0 ? "games-empty.filtered" : "games-empty")}</p>
      )}
      <GameList
        games={shown}
        row={(game, onDelete) => <SavedGameRow key={game.id} game={game} onDelete={onDelete} />}
        warning={t("game-delete.text")}
        onDelete={(game) => deleteGame(game).then(onChange)}
      />
    </>
  );
}

function Analyses({ changes, onChange }: { changes: number; onChange: () => void }): VNode | null {
  const studies = useAsync(allStudies, [changes]);
  if (!studies) return null;
  return (
    <>
      <p class="note">{t(studies.length > 0 ? "games-tab.naming" : "games-empty.analyses")}</p>
      <StudyList
        studies={studies}
        onOpen={({ id }) => go("analysis", { study: id })}
        onDelete={({ id }) => deleteStudy(id).then(onChange)}
      />
    </>
  );
}

async function rulebooksOf(games: SavedGame[], signal: AbortSignal): Promise<Map<string, Rulebook>> {
  const asking = valuesOf(games, "rules").map(
    async (text) => [text, await call("rules", text, signal)] as const,
  );
  const answers = await Promise.allSettled(asking);
  return new Map(answers.flatMap((answer) => (answer.status === "fulfilled" ? [answer.value] : [])));
}

/** The games and analyses on this device, under the player's `Online` games if there is a server. */
export function GamesScreen({ Online }: { Online: ComponentType | null }): VNode {
  const [changes, setChanges] = useState(0);
  const onChange = (): void => setChanges(changes + 1);
  const games = useAsync(playedGames, [changes]);
  const rulebooks = useAsync((signal) => !!games && rulebooksOf(games, signal), [games]) ?? new Map();
  const tab = TABS.find((each) => each === route.value.query.get("tab")) ?? "played";
  return (
    <div class="sheet">
      <h1>{t("screen-games")}</h1>
      <div class="tabs">
        {TABS.map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === tab}
            onClick={() => location.replace(linkTo("games", { tab: each }))}
          >
            {t(`games-tab.${each}`)}
          </button>
        ))}
      </div>
      <KeepOffer />
      {tab === "played" && Online && <Online key={changes} />}
      {tab === "played" && games && <Played {...{ games, rulebooks, onChange }} />}
      {tab === "analyses" && <Analyses changes={changes} onChange={onChange} />}
      {tab === "insights" && games && <Insights key={changes} games={games} rulebooks={rulebooks} />}
      <BackupCard onRestored={onChange} />
    </div>
  );
}
