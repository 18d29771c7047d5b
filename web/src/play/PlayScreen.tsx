import "./play.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Side } from "../api";
import { Board } from "../board/Board";
import { other } from "../board/geometry";
import { MoveInput } from "../board/MoveInput";
import { Arrow } from "../board/marks";
import { PlayerBar } from "../board/PlayerBar";
import { Stepper } from "../board/Stepper";
import type { Shown } from "../board/table";
import { useMoveSounds } from "../board/useMoveSounds";
import { t } from "../i18n";
import { Stage } from "../ui/Stage";
import { Status } from "../ui/Status";
import { Actions } from "./Actions";
import { ClockFace } from "./ClockFace";
import { timesLeft } from "./clock";
import { think } from "./computer";
import { MoveList } from "./MoveList";
import { playerName, rulesName } from "./names";
import type { SavedGame } from "./savedGame";
import { current, table, timeUsed } from "./session";
import { rememberInTab, resume } from "./start";
import { describeEarlier, describeGame } from "./status";
import { useClock } from "./useClock";
import { useEarlier } from "./useEarlier";
import { useHint } from "./useHint";

/** A component of its own, so that a tick redraws nothing else. */
function RunningClock({ game, turn, side }: { game: SavedGame; turn: Side; side: Side }): VNode | null {
  const clock = game.clock && { ...game.clock, used: timeUsed.value };
  return clock && <ClockFace ms={timesLeft(clock, game.moves.length, turn)[side]} />;
}

function Game({ game, shown }: { game: SavedGame; shown: Shown }): VNode {
  const { view } = shown;
  const earlier = useEarlier(shown.game);
  const hint = useHint(game, view);
  const plies = game.moves.length;
  useClock(game, view.turn);
  useMoveSounds(earlier.view ?? view);
  useLayoutEffect(() => rememberInTab(game.id), [game.id]);
  useEffect(() => {
    const thinking = new AbortController();
    if (!game.outcome && view.turn === game.computer?.side) void think(game, thinking.signal);
    return () => thinking.abort();
  }, [game, view]);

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
      {hint.move && !earlier.view && !game.outcome && <Arrow move={hint.move} />}
    </Board>
  );
  return (
    <Stage title={t("screen-play")} top={bar(far)} board={board} bottom={bar(other(far))}>
      <Status
        {...(earlier.view ? describeEarlier(earlier.view, plies) : describeGame(game, view, hint.move))}
      />
      <Actions game={game} view={view} onHint={hint.ask} />
      <div class="card record">
        <h2>{rulesName(view.rules)}</h2>
        <MoveList moves={game.moves} movers={view.movers} ply={earlier.ply} onStep={earlier.step} />
        <div class="record-foot">
          <MoveInput onMove={(text) => table.type(text)} />
          <Stepper ply={earlier.ply} plies={plies} onStep={earlier.step} />
        </div>
      </div>
    </Stage>
  );
}

export default function PlayScreen(): VNode | null {
  useLayoutEffect(() => void resume(), []);
  const [game, shown] = [current.value, table.shown.value];
  return game && shown && <Game game={game} shown={shown} />;
}
