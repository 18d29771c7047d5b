import type { VNode } from "preact";
import { t } from "@/core/i18n";
import { linkTo } from "@/core/router";
import { HomeScreen } from "@/features/home/HomeScreen";
import { me } from "@/model/player";
import { LinkRow } from "@/ui/LinkRow";
import { useAsync } from "@/ui/useAsync";

/** The puzzles are fetched behind the screen's back, and the tile leads to today's even without them. */
function DailyTile(): VNode {
  const Glimpse = useAsync(() => import("@/features/puzzles/DailyGlimpse").catch(() => null), [])?.default;
  return (
    <a class="card tile" href={linkTo("puzzle", { at: "today" })}>
      {Glimpse ? <Glimpse /> : <h2>{t("daily.open")}</h2>}
    </a>
  );
}

function OwnTournament(): VNode | null {
  const own = me.value?.tournaments.find(({ over }) => !over);
  return own ? (
    <div class="sheet own-tournament">
      <LinkRow
        href={linkTo("tournament", { id: own.id })}
        icon="trophy"
        title={own.name}
        note={t("tournament-state.yours")}
      />
    </div>
  ) : null;
}

/** The Home screen, with today's puzzle. */
export default function Home(): VNode {
  return (
    <>
      <OwnTournament />
      <HomeScreen>
        <DailyTile />
      </HomeScreen>
    </>
  );
}
