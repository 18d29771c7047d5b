import "./tournament.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Glimpse } from "@/core/api";
import { t, wordsOf } from "@/core/i18n";
import { addressOf, go } from "@/core/router";
import { forOthers } from "@/model/door";
import { QrCode } from "@/ui/QrCode";
import { Tool } from "@/ui/Tool";
import { Glimpses } from "@/widgets/club/Glimpses";
import { Page } from "@/widgets/club/Page";
import { useRules } from "@/widgets/club/Terms";
import { usePolled } from "@/widgets/club/usePolled";
import { Pairings, RealStart } from "./Pairings";
import { Standings } from "./Standings";
import { describeProgress, type Followed, pathOf, takesEntries, useTournament } from "./useTournament";

/** Nobody scrolls a projector, so long tables turn their own pages. */
const ROWS = 13;
const PAGE_MS = 8000;
const BOARDS_MS = 1000;
const BOARDS = 6;

function useTurnedPages(): (length: number) => [number, number] {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((before) => before + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  return (length) => {
    const first = ROWS * (turns % Math.max(1, Math.ceil(length / ROWS)));
    return [first, first + ROWS];
  };
}

function Wall({ followed, trouble }: { followed: Followed; trouble?: string }): VNode {
  const { id, view } = followed;
  const [rules, pageOf, round] = [useRules(view.settings.rules), useTurnedPages(), view.rounds.at(-1)];
  const games = usePolled<{ games: Glimpse[] }>(`${pathOf(id)}/boards`, () => BOARDS_MS).value?.games ?? [];
  const url = forOthers(addressOf(rules?.game ?? "morris", "tournament", { id }));
  const isOpen = takesEntries(view);
  const hasRealBoards = round?.boards.some(({ real, result }) => real && !result);
  return (
    <div class="projector">
      <header>
        <h1>
          <bdi>{view.settings.name}</bdi>
        </h1>
        <p role="status">{trouble ?? describeProgress(view)}</p>
        <Tool bare icon="close" label={t("close")} onClick={() => go("tournament", { id })} />
      </header>
      {round && (
        <section class="projector-pairings">
          <h2>{t("pairings", { round: view.rounds.length })}</h2>
          <Pairings
            followed={followed}
            round={round}
            words={rules ? wordsOf(rules) : t}
            range={pageOf(round.boards.length)}
          />
        </section>
      )}
      {(games.length > 0 || isOpen || hasRealBoards) && (
        <section class="projector-middle">
          {games.length > 0 && (
            <>
              <h2>{t("lobby-games")}</h2>
              <Glimpses games={games.slice(0, BOARDS)} />
            </>
          )}
          {games.length === 0 && isOpen && (
            <>
              <h2>{t("projector.join")}</h2>
              <QrCode text={url} />
              <p class="note notation">{url}</p>
            </>
          )}
          {round && hasRealBoards && <RealStart rules={view.settings.rules} round={round} />}
        </section>
      )}
      <section>
        <h2>{round ? t("standings") : t("tournament-state.entrants", { count: view.standings.length })}</h2>
        {round ? (
          <Standings followed={followed} lines={view.standings.slice(...pageOf(view.standings.length))} />
        ) : (
          <ul class="entered">
            {view.standings.slice(-5 * ROWS).map(({ entrant, name }) => (
              <li key={entrant}>
                <bdi>{name}</bdi>
              </li>
            ))}
          </ul>
        )}
      </section>
    </div>
  );
}

/** A tournament for a whole room to read. */
export default function ProjectorScreen(): VNode {
  const { followed, trouble } = useTournament();
  return followed ? (
    <Wall followed={followed} trouble={trouble} />
  ) : (
    <Page title={undefined} trouble={trouble} />
  );
}
