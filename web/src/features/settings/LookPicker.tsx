import "./settings.css";
import type { VNode } from "preact";
import { call } from "@/core/api";
import { t } from "@/core/i18n";
import { BOARDS, changeSettings, PIECE_SETS, settings } from "@/model/settings";
import { Choice } from "@/ui/Choice";
import { useAsync } from "@/ui/useAsync";
import { convey } from "@/widgets/board/feedback";
import { TRADITIONAL } from "@/widgets/board/looks";
import { Sample } from "@/widgets/board/Sample";

/** The board and the pieces. Each may be left to the game that is played. */
export function LookPicker(): VNode | null {
  const { board, pieces, choices } = settings.value;
  const rules = useAsync((signal) => call("rules", choices.rules ?? null, signal), []);
  if (!rules) return null;
  const own = TRADITIONAL[rules.game];
  return (
    <div class="stack looks">
      <Choice
        layout="pictures"
        legend={t("board")}
        values={[null, ...BOARDS]}
        value={board}
        label={(each) => (
          <>
            <Sample rules={rules} look={{ board: each ?? own.board }} />
            {t(`look.${each ?? "own"}`)}
          </>
        )}
        onChange={(each) => changeSettings({ board: each })}
      />
      <Choice
        layout="pictures"
        legend={t("pieces")}
        values={[null, ...PIECE_SETS]}
        value={pieces}
        note={board && pieces ? undefined : t("look.own-about")}
        label={(each) => (
          <>
            <span class="pair">
              <span class="stone" data-stone={`${each ?? own.pieces}-dark`} />
              <span class="stone" data-stone={`${each ?? own.pieces}-light`} />
            </span>
            {t(`look.${each ?? "own"}`)}
          </>
        )}
        onChange={(each) => {
          changeSettings({ pieces: each });
          convey("move", rules);
        }}
      />
    </div>
  );
}
