import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Explored, Variation, View } from "@/core/api";
import { t, wordsOf } from "@/core/i18n";
import { Switch } from "@/ui/Choice";
import { Dialog } from "@/ui/Dialog";
import { Tool } from "@/ui/Tool";
import { Chip } from "@/widgets/evaluation/Chip";
import { describeTry } from "@/widgets/evaluation/tries";
import type { Analysing } from "@/widgets/evaluation/useAnalysis";
import type { StudySession } from "@/widgets/study/StudySession";

const BEST = 3;
const SHOWN_PLIES = 12;

interface RowsProps {
  session: StudySession;
  lines: Variation[];
  /** The moves as tries, if all lose alike. */
  tries?: Explored[];
  view: View;
  onPlay: (moves: string[]) => void;
}

/** A row for each line. Pressing one plays its first move; a click further along plays up to there. */
function Rows({ lines, tries, view, onPlay }: RowsProps): VNode {
  const words = wordsOf(view.rules);
  const pliesUpTo = ({ target }: MouseEvent): number => Number((target as HTMLElement).dataset.plies ?? 1);
  return (
    <ol class="lines notation">
      {lines.map(({ moves, prospect }) => (
        <li key={moves[0]}>
          <button type="button" onClick={(event) => onPlay(moves.slice(0, pliesUpTo(event)))}>
            <Chip evaluation={prospect} side={view.turn} words={words} /> <strong>{moves[0]}</strong>{" "}
            <span class="line-rest">
              {tries && describeTry(tries, moves[0], words)}
              {moves.slice(1, tries ? 1 : SHOWN_PLIES).map((move, index) => (
                <span key={index} data-plies={index + 2}>
                  {move}{" "}
                </span>
              ))}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}

function AllMoves({ onClose, ...rows }: RowsProps & { onClose: () => void }): VNode {
  const play = (moves: string[]): void => {
    onClose();
    rows.onPlay(moves);
  };
  return (
    <Dialog title={t("all-moves")} onClose={onClose}>
      <Switch
        label={t("values-on-board")}
        note={t("values-on-board.about")}
        on={rows.session.preferences.value.worths}
        onChange={(worths) => rows.session.prefer({ worths })}
      />
      <Rows {...rows} onPlay={play} />
    </Dialog>
  );
}

/** The engine's best moves. It keeps its height while they change. */
export function Lines({ analysis, busy, deepen, ...rows }: RowsProps & Analysing): VNode {
  const [listing, setListing] = useState(false);
  const { engine } = rows.session.preferences.value;
  const proved = analysis?.lines.every((line) => "proved" in line.prospect);
  return (
    <section class="card engine" aria-label={t("engine")} aria-busy={busy}>
      <div class="engine-head">
        <Switch label={t("engine")} on={engine} onChange={(on) => rows.session.prefer({ engine: on })} />
        <span class="note">
          {analysis &&
            rows.lines.length > 0 &&
            t(proved ? "engine.proved" : "engine.depth", { depth: analysis.depth })}
        </span>
        {engine && (
          <Tool bare icon="plus" label={t("engine.deeper")} disabled={!deepen} onClick={() => deepen?.()} />
        )}
        {engine && <Tool bare icon="games" label={t("all-moves")} onClick={() => setListing(true)} />}
      </div>
      {engine && <Rows {...rows} lines={rows.lines.slice(0, BEST)} />}
      {listing && <AllMoves {...rows} onClose={() => setListing(false)} />}
    </section>
  );
}
