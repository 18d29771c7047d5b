import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { View } from "../api";
import { MoveInput } from "../board/MoveInput";
import { t, wordsOf } from "../i18n";
import { Icon } from "../ui/Icon";
import { MoveTree } from "./MoveTree";
import { GameDialog, MoveDialog } from "./NoteDialog";
import { titleOf } from "./names";
import type { Turning } from "./review";
import { type Current, table } from "./session";

/** The card with a study's moves, and the ways to add to them. */
export function Moves({
  study,
  cursor,
  view,
  turnings,
}: Current & { view: View; turnings: Turning[] }): VNode {
  const [dialog, show] = useState<"game" | "move" | null>(null);
  const close = (): void => show(null);
  return (
    <div class="card study-moves">
      <h2>
        <button type="button" title={t("about-game")} onClick={() => show("game")}>
          {titleOf(study)}
        </button>
      </h2>
      <MoveTree study={study} cursor={cursor} turnings={turnings} />
      <div class="record-foot">
        <MoveInput onMove={(text) => table.type(text)} />
        <button type="button" class="button quiet" onClick={() => show(cursor === null ? "game" : "move")}>
          <Icon name="pencil" />
          {t("annotate")}
        </button>
      </div>
      {dialog === "game" && <GameDialog study={study} words={wordsOf(view.rules.preset)} onClose={close} />}
      {dialog === "move" && cursor !== null && <MoveDialog study={study} index={cursor} onClose={close} />}
    </div>
  );
}
