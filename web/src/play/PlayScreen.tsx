import "./play.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Side } from "../api";
import { Board } from "../board/Board";
import { other } from "../board/geometry";
import { Hint, Ring } from "../board/marks";
import { PlayerBar } from "../board/PlayerBar";
import type { Shown } from "../board/table";
import { useMoveSounds } from "../board/useMoveSounds";
import { t } from "../i18n";
import { askToKeep } from "../store/persistence";
import { KeepOffer } from "../study/KeepOffer";
import { Stage } from "../ui/Stage";
import { Status } from "../ui/Status";
import { report } from "../ui/toasts";
import { Actions, TakeBack } from "./Actions";
import { ClockFace } from "./ClockFace";
import { timesLeft } from "./clock";
import { think } from "./computer";
import { LessonOffer } from "./LessonOffer";
import { MoveCard } from "./MoveCard";
import { playerName, rulesName } from "./names";
import type { SavedGame } from "./savedGame";
import { current, table, timeUsed } from "./session";
import { rememberInTab, resume } from "./start";
import { describeEarlier, describeGame } from "./status";
import { useClock } from "./useClock";
import { useCoach } from "./useCoach";
import { useDrawOffer } from "./useDrawOffer";
import { useEarlier } from "./useEarlier";
import { useHint } from "./useHint";

/** A component of its own, so that a tick redraws nothing else. */
function RunningClock({ game, turn, side }: { game: SavedGame; turn: Side; side: Side }): VNode | null {
  const clock = game.clock && { ...game.clock, used: timeUsed.value };
  const hasRunOut = game.outcome?.reason === "time" && side === turn;
  return clock && <ClockFace ms={hasRunOut ? 0 : timesLeft(clock, game.moves.length, turn)[side]} />;
}

function Game({ game, shown }: { game: SavedGame; shown: Shown }): VNode {
  const { view } = shown;
  const earlier = useEarlier(shown.game);
  const coach = useCoach(game, view);
  const hint = useHint(game, view, coach.on);
  const plies = game.moves.length;
  const drawOffer = useDrawOffer(game);
  const holds = coach.holds || drawOffer.isOpen;
  useClock(game, view.turn, holds);
  useMoveSounds(earlier.view ?? view);
  useLayoutEffect(() => rememberInTab(game.id), [game.id]);
  useEffect(() => {
    const thinking = new AbortController();
    if (game.outcome) askToKeep();
    else if (!holds && view.turn === game.computer?.side) think(game, thinking.signal).catch(report);
    return () => thinking.abort();
  }, [game, view, holds]);
  const help = drawOffer.isOpen ? t("draw-offer.open") : (hint.note ?? coach.note);

  const bar = (side: Side): VNode => (
    <PlayerBar
      table={table}
      view={earlier.view ?? view}
      side={side}
      active={!game.outcome && view.turn === side}
      {...playerName(game, side, view.rules.preset)}
    >
      <RunningClock game={game} turn={view.turn} side={side} />
    </PlayerBar>
  );
  const far = game.computer?.side ?? (game.swapped ? "white" : "black");
  const board = (
    <Board table={table} earlier={earlier.view && { view: earlier.view, onTap: () => earlier.step(plies) }}>
      {!earlier.view && coach.threats.map((point) => <Ring key={point} at={point} kind="threat" />)}
      {hint.move && !earlier.view && !game.outcome && <Hint move={hint.move} view={view} />}
    </Board>
  );
  return (
    <Stage title={t("screen-play")} top={bar(far)} board={board} bottom={bar(other(far))}>
      <Status
        {...(earlier.view
          ? describeEarlier(earlier.view, plies)
          : (coach.warning ?? describeGame(game, view, help)))}
      />
      {coach.warning ? (
        <TakeBack onPlayOn={coach.playOn} />
      ) : (
        <Actions game={game} view={view} onHint={hint.ask} onOfferDraw={drawOffer.make} />
      )}
      {game.outcome && <KeepOffer />}
      <LessonOffer />
      <MoveCard table={table} moves={game.moves} movers={view.movers} earlier={earlier}>
        {rulesName(view.rules)}
      </MoveCard>
    </Stage>
  );
}

export default function PlayScreen(): VNode | null {
  useLayoutEffect(() => void resume(), []);
  const [game, shown] = [current.value, table.shown.value];
  return game && shown && <Game game={game} shown={shown} />;
}
