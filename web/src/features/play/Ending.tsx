/** What a finished game has earned, and where it leads. */
import type { VNode } from "preact";
import type { GameEnd, Ladder, Opponent } from "@/core/api";
import { t, wordsOf } from "@/core/i18n";
import { go } from "@/core/router";
import { rivalName } from "@/model/game/names";
import type { SavedGame } from "@/model/game/schema";
import { playAgain } from "@/model/game/start";
import { climb } from "@/model/ladderProgress";
import { markDay } from "@/model/streak";
import { BusyButton } from "@/ui/BusyButton";
import type { ToolProps } from "@/ui/Tool";
import { useAsync } from "@/ui/useAsync";
import { GameTools } from "@/widgets/game/GameTools";
import { resultOf, useResultPicture } from "@/widgets/game/Result";
import { Portrait, Stars } from "@/widgets/opponent/Portrait";
import { undoAndRedo } from "./Actions";
import type { PlaySession } from "./PlaySession";
import { castOf } from "./wording";

/** The ladder before and after a game; `null` if the game does not count, and `undefined` until that is known. */
export type Climb = [Ladder, Ladder] | null | undefined;

/** Records a game as it ends. */
export function useClimb(game: SavedGame): Climb {
  const record = async (signal: AbortSignal): Promise<Climb> => {
    if (game.begun) void markDay(new Date(game.updated));
    return game.computer ? climb(game, signal) : null;
  };
  return useAsync((signal) => !!game.outcome && record(signal), [game.outcome?.reason, game.outcome?.winner]);
}

export function Earned({ game, climbed }: { game: SavedGame; climbed: Climb }): VNode | null {
  if (!climbed) return null;
  const [before, after] = climbed;
  const starsIn = ({ rungs }: Ladder): number =>
    rungs.find(({ opponent }) => opponent === game.computer?.opponent)?.stars ?? 0;
  const change = before.rating !== null && after.rating !== null ? after.rating - before.rating : 0;
  return (
    <span class="result-earned">
      {" "}
      <Stars count={starsIn(after)} before={starsIn(before)} />{" "}
      {game.helped
        ? t("ladder-rating.helped")
        : t(after.provisional ? "ladder-rating.provisional" : "ladder-rating", { rating: after.rating ?? 0 })}
      {change !== 0 && ` ${t("rating-change", { sign: change > 0 ? "+" : "−", by: Math.abs(change) })}`}
    </span>
  );
}

/** The buttons of a result sheet. */
export function Onward({
  session,
  end,
  climbed,
}: {
  session: PlaySession;
  end: GameEnd;
  climbed: Climb;
}): VNode {
  const { game, view } = session.state.value;
  const [{ computer }, cast] = [game, castOf(game)];
  const [share, picture] = useResultPicture({ end, view, cast, rival: computer?.opponent });

  const hasWon = resultOf(end, cast.you) === "win";
  const nextAfter = (climbed: Climb): Opponent | undefined =>
    hasWon && climbed && climbed[1].next !== computer?.opponent ? climbed[1].next : undefined;
  const next = nextAfter(climbed);
  const side = computer?.side ?? (game.swapped ? "white" : "black");
  const rematch: ToolProps = {
    icon: "rematch",
    label: t("rematch.as", { side: wordsOf(view.rules)(side) }),
    onClick: () => playAgain(game, { side }),
  };
  const review: ToolProps = {
    icon: "analysis",
    label: t("review"),
    onClick: () => go("analysis", { game: game.id, review: "1" }),
  };
  const isKnown = !computer || !hasWon || climbed !== undefined;
  const goOn = async (): Promise<boolean> => {
    const opponent = isKnown ? next : nextAfter(await climb(game));
    return playAgain(game, computer ? opponent && { opponent } : { side });
  };
  const again = !computer ? t("rematch") : t(hasWon ? "play-again" : "retry");
  return (
    <>
      <BusyButton primary onClick={goOn}>
        {next && <Portrait of={next} />}
        {next ? t("next-opponent.named", { name: rivalName(next) }) : isKnown ? again : t("next-opponent")}
      </BusyButton>
      <GameTools
        rules={view.rules}
        main={[review, share]}
        more={[...undoAndRedo(session), ...(computer ? [rematch] : [])]}
      />
      {picture}
    </>
  );
}
