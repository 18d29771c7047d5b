import type { StandingsRow, TournamentCommand, TournamentView } from "@/core/api";
import { language, t } from "@/core/i18n";
import { route } from "@/core/router";
import { command, me } from "@/model/player";
import { usePolled } from "@/widgets/club/usePolled";

/** A larger field is asked about less often, so that a hall full of phones costs the server no more for each. */
const PAUSE_MS = { least: 1500, anEntrant: 15 };

/** More who share the first place are not named. */
const MOST_WINNERS = 3;

/** A tournament as this browser sees it, and the way to act on it. */
export interface Followed {
  id: string;
  view: TournamentView;
  /** The entrants, by number. */
  lines: Map<number, StandingsRow>;
  own: StandingsRow | undefined;
  organises: boolean;
  give: <Answer>(request: TournamentCommand) => Promise<Answer>;
}

export const pathOf = (id: string): string => `tournaments/${encodeURIComponent(id)}`;

/** Follows the tournament in the address. */
export function useTournament(): { followed?: Followed; trouble?: string } {
  const id = route.value.query.get("id") || "-";
  const pauseMs = ({ standings }: TournamentView): number =>
    PAUSE_MS.least + PAUSE_MS.anEntrant * standings.length;
  const { value: view, trouble, refresh } = usePolled(pathOf(id), pauseMs);
  if (!view) return { trouble };
  const player = me.value?.id;
  const followed: Followed = {
    id,
    view,
    lines: new Map(view.standings.map((line) => [line.entrant, line])),
    own: view.standings.find((line) => line.player === player),
    organises: view.organiser === player,
    give: <Answer>(request: TournamentCommand) => command<Answer>(pathOf(id), request).finally(refresh),
  };
  return { followed, trouble };
}

export function nameOf({ lines }: Followed, entrant: number): string {
  return lines.get(entrant)?.name ?? t("nameless");
}

export function takesEntries({ over, settings, rounds, length }: TournamentView): boolean {
  return !over && (settings.system !== "swiss" || rounds.length < length);
}

/** How far it has come. */
export function describeProgress({
  over,
  rounds,
  length,
  standings,
  settings: { starts },
}: TournamentView): string {
  const winners = standings
    .filter(({ rank, points }) => rank === 1 && points > 0)
    .map(({ name }) => name ?? t("nameless"));
  const names = new Intl.ListFormat(language()).format(winners);
  if (over)
    return names && winners.length <= MOST_WINNERS
      ? t("tournament-state.won", { names })
      : t("tournament-state.over");
  if (rounds.length > 0) return t("tournament-round.of", { round: rounds.length, rounds: length });
  return starts === null
    ? t("tournament-state.open")
    : t("tournament-state.starts", { when: new Date(1000 * starts) });
}
