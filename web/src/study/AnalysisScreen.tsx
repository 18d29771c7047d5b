import "./study.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import messages from "#messages/study.ftl?raw";
import type { Prospect } from "../api";
import { Board } from "../board/Board";
import { Arrow } from "../board/marks";
import { Stepper } from "../board/Stepper";
import type { Shown } from "../board/table";
import { useMoveSounds } from "../board/useMoveSounds";
import { describeTable } from "../board/wording";
import { addMessages, t } from "../i18n";
import { route } from "../shell/router";
import { isFreeKey } from "../ui/keys";
import { Stage } from "../ui/Stage";
import { Status } from "../ui/Status";
import { openAddress } from "./address";
import { Balance } from "./Balance";
import { BoardMarks } from "./BoardMarks";
import { Lines } from "./Lines";
import { Moves } from "./Moves";
import { prefer, preferences } from "./preferences";
import { Retry } from "./Retry";
import { ReviewPanel } from "./ReviewPanel";
import { type Review, type Turning, useReview } from "./review";
import { type Current, current, playLine, sidestep, step, table } from "./session";
import { Tools } from "./Tools";
import { type Cursor, lineThrough } from "./tree";
import { useAnalysis } from "./useAnalysis";

addMessages(messages);

/** The tabs and the step buttons. The up and down keys go between variations. */
function Controls({ ply, plies }: { ply: number; plies: number }): VNode {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (!isFreeKey(event) || !["ArrowUp", "ArrowDown"].includes(event.key)) return;
      event.preventDefault();
      void sidestep(event.key === "ArrowUp" ? -1 : 1);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return (
    <div class="study-controls">
      <div class="tabs">
        {(["moves", "review"] as const).map((tab) => (
          <button
            key={tab}
            type="button"
            aria-pressed={preferences.value.tab === tab}
            onClick={() => prefer({ tab })}
          >
            {t(`tab-${tab}`)}
          </button>
        ))}
      </div>
      <Stepper ply={ply} plies={plies} onStep={(to) => step(to - ply)} />
    </div>
  );
}

/** What the review says of a place on the main line. */
function reviewed({ line, judgements }: Review, cursor: Cursor, ply: number): Prospect | undefined {
  if (cursor !== (line[ply - 1] ?? null)) return undefined;
  return ply < line.length ? judgements[ply]?.best.prospect : undefined;
}

/** The move that was played, and the one that was better. */
function Comparison({ turning: { judgement } }: { turning: Turning }): VNode {
  return (
    <>
      <g class="was-played">
        <Arrow move={judgement.played.moves[0] ?? ""} />
      </g>
      <g class="was-better">
        <Arrow move={judgement.best.moves[0] ?? ""} />
      </g>
    </>
  );
}

function Analysis({ study, cursor, shown: { game, view } }: Current & { shown: Shown }): VNode {
  const { tab, engine, worths } = preferences.value;
  const [retrying, retry] = useState<Turning[] | null>(null);
  const inReview = tab === "review";
  const review = useReview(study, inReview);
  const known = inReview ? reviewed(review, cursor, game.moves.length) : undefined;
  const searching = inReview ? review.left === 0 && !known && !retrying : engine;
  const analysing = useAnalysis(game, searching);
  useMoveSounds(view);
  useEffect(() => retry(null), [study.id]);
  // The bar keeps its last value until the next comes, so that stepping does not make it flicker.
  const prospect = useRef<Prospect>(undefined);
  prospect.current = known ?? analysing.analysis?.prospect ?? (searching ? prospect.current : undefined);
  if (retrying) return <Retry study={study} turnings={retrying} onLeave={() => retry(null)} />;

  const lines =
    analysing.analysis?.lines.filter(({ moves }) => moves[0]?.startsWith(game.pending ?? "")) ?? [];
  const turning = !game.pending && review.turnings.find(({ before }) => before === cursor);
  const board = (
    <Board table={table}>
      {inReview ? (
        turning && <Comparison turning={turning} />
      ) : (
        <BoardMarks lines={lines} view={view} selected={table.selected.value} worths={worths} />
      )}
    </Board>
  );
  const owed = game.pending ? 1 : 0;
  const ply = game.moves.length + owed;
  return (
    <div class="study" data-owed={owed > 0} data-empty={study.nodes.length === 0}>
      <Stage
        title={t("screen-analysis")}
        top={<Balance view={view} prospect={prospect.current} />}
        board={board}
      >
        <Controls ply={ply} plies={owed ? ply : lineThrough(study.nodes, cursor).length} />
        {inReview ? (
          <ReviewPanel study={study} cursor={cursor} review={review} view={view} onRetry={retry} />
        ) : (
          <>
            <Status {...describeTable(table, view)} />
            <Lines {...analysing} lines={lines} view={view} onPlay={(moves) => playLine(cursor, moves)} />
            <Moves study={study} cursor={cursor} view={view} turnings={review.turnings} />
          </>
        )}
        <Tools study={study} view={view} review={review} />
      </Stage>
    </div>
  );
}

export default function AnalysisScreen(): VNode | null {
  const address = route.value;
  const [opened, setOpened] = useState(false);
  useLayoutEffect(() => {
    if (address.screen === "analysis") void openAddress(address.query).then(() => setOpened(true));
  }, [address]);
  const [now, shown] = [current.value, table.shown.value];
  return opened && now && shown ? <Analysis {...now} shown={shown} /> : null;
}
