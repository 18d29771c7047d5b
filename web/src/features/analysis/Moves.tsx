import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { View } from "@/core/api";
import { t, wordsOf } from "@/core/i18n";
import { Icon } from "@/ui/Icon";
import { MoveInput } from "@/widgets/board/MoveInput";
import { titleOf } from "@/widgets/study/names";
import type { OpenStudy, StudySession } from "@/widgets/study/StudySession";
import { MoveTree } from "./MoveTree";
import { GameDialog, MoveDialog } from "./NoteDialog";

interface Props {
  session: StudySession;
  open: OpenStudy;
  view: View;
  marks: Map<number, number>;
}

/** The card with a study's moves, and the ways to add to them. */
export function Moves({ session, open, view, marks }: Props): VNode {
  const { study, cursor } = open;
  const [dialog, show] = useState<"game" | "move" | null>(null);
  const close = (): void => show(null);
  return (
    <div class="card study-moves">
      <h2>
        <button type="button" title={t("about-game")} onClick={() => show("game")}>
          {titleOf(study)}
        </button>
      </h2>
      <MoveTree open={open} marks={marks} onChoose={(node) => session.goTo(node)} />
      <div class="record-foot">
        <MoveInput onMove={(text) => session.board.type(text)} />
        <button type="button" class="button quiet" onClick={() => show(cursor === null ? "game" : "move")}>
          <Icon name="pencil" />
          {t("annotate")}
        </button>
      </div>
      {dialog === "game" && (
        <GameDialog session={session} study={study} words={wordsOf(view.rules)} onClose={close} />
      )}
      {dialog === "move" && cursor !== null && (
        <MoveDialog session={session} open={open} index={cursor} onClose={close} />
      )}
    </div>
  );
}
