import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Side } from "@/core/api";
import { report } from "@/core/notices";
import { keepMoments } from "@/model/drills";
import { useSession } from "@/ui/useSession";
import { Replay } from "@/widgets/board/Replay";
import type { OpenStudy, StudySession } from "@/widgets/study/StudySession";
import { losingSide, momentsOf, type Noted, ownSide } from "./story";
import type { Review } from "./useReview";

/** A game as it went for one side. */
export interface Story {
  side: Side;
  /** The side of the person at this device, if that is known. */
  own: Side | undefined;
  tellFor: (side: Side) => void;
  /** `undefined` until they are known. */
  moments: Noted[] | undefined;
  /** The side's best find. */
  find: Noted | undefined;
  /** The noted move that is about to be made on the board. */
  here: Noted | undefined;
  replay: Replay;
  /** Goes to a move, and plays out what came of it. */
  show: (move: Noted) => Promise<void>;
}

/** Tells a review's story while it is `on`. A game that is opened at its end goes to its first moment. */
export function useStory(
  session: StudySession,
  { study, cursor }: OpenStudy,
  review: Review,
  on: boolean,
): Story {
  const { game, line, assessed, noted } = review;
  const [chosen, choose] = useState<{ id: string; side: Side }>();
  const own = ownSide(study);
  const usual = own ?? (assessed ? losingSide(study, assessed) : "white");
  const side = chosen?.id === study.id ? chosen.side : usual;
  const [replay, moments] = [useSession(() => new Replay()), momentsOf(review, side)];
  const replayed = useRef<Noted>(undefined);
  useLayoutEffect(() => {
    if (!on || replayed.current?.before !== cursor) replay.end();
  }, [on, cursor]);
  useLayoutEffect(() => () => replay.end(), [study.id]);
  const show = async (move: Noted): Promise<void> => {
    replayed.current = move;
    replay.end();
    await session.goTo(move.before);
    if (replayed.current !== move) return;
    await replay.play({ ...game, moves: game.moves.slice(0, move.ply) }, [move.played, ...move.told.shown]);
  };
  const opened = useRef<string>(undefined);
  useLayoutEffect(() => {
    if (!on || !moments || opened.current === study.id) return;
    opened.current = study.id;
    if (moments[0] && cursor === line.at(-1) && !session.board.isBusy) void show(moments[0]);
  }, [on, !moments, study.id]);
  useEffect(() => {
    if (own && assessed && study.result) keepMoments(game, assessed, own).catch(report);
  }, [assessed]);
  return {
    side,
    own,
    tellFor: (side) => choose({ id: study.id, side }),
    moments,
    find: noted.find(({ ply }) => ply === assessed?.reports[side].find),
    here: noted.find(({ before }) => before === cursor),
    replay,
    show,
  };
}
