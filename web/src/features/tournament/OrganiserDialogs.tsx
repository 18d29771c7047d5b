/** What an organiser does about one board, one entrant, or a list of names. */
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { TournamentCommand, Verdict } from "@/core/api";
import { t } from "@/core/i18n";
import { report } from "@/core/notices";
import { linkTo } from "@/core/router";
import { BusyButton } from "@/ui/BusyButton";
import { Dialog } from "@/ui/Dialog";
import { NameDialog } from "@/widgets/club/NameForm";
import { OneTimeLink } from "@/widgets/club/OneTimeLink";
import { type Followed, nameOf } from "./useTournament";

interface Props {
  followed: Followed;
  onClose: () => void;
}

/** A button that gives a command and then closes its sheet. */
function Act({
  followed,
  onClose,
  request,
  label,
  primary,
}: Props & { request: TournamentCommand; label: string; primary?: boolean }): VNode {
  return (
    <BusyButton primary={primary} onClick={() => followed.give(request).then(onClose, report)}>
      {label}
    </BusyButton>
  );
}

export function BoardDialog({
  round,
  board,
  ...props
}: Props & { round: number; board: number }): VNode | null {
  const shown = props.followed.view.rounds[round - 1]?.boards[board - 1];
  if (!shown) return null;
  const names = { white: nameOf(props.followed, shown.white), black: nameOf(props.followed, shown.black) };
  const typing = (result: Verdict): VNode => (
    <Act
      key={result}
      {...props}
      request={{ do: "result", round, board, result }}
      label={t(`typed-result.${result}`, names)}
      primary={shown.result === result}
    />
  );
  const game = !shown.real && shown.games.at(-1);
  return (
    <Dialog title={t("board-sheet", { round, board })} onClose={props.onClose}>
      {game && <p class="note">{t(shown.result ? "board-sheet.corrects" : "board-sheet.stops")}</p>}
      <div class="choices">{(["white", "draw", "black"] as const).map(typing)}</div>
      <details>
        <summary>{t("board-sheet.forfeits")}</summary>
        <div class="choices">
          {(["white-by-forfeit", "black-by-forfeit", "neither"] as const).map(typing)}
        </div>
      </details>
      <div class="choices">
        {shown.typed && (
          <Act
            {...props}
            request={{ do: "result", round, board, result: null }}
            label={t("board-sheet.clear")}
          />
        )}
        {game && !shown.typed && (
          <Act {...props} request={{ do: "real-board", round, board }} label={t("board-sheet.real-board")} />
        )}
        {game && (
          <a class="button" href={linkTo("online", { id: game.id })}>
            {t("board-sheet.watch")}
          </a>
        )}
      </div>
    </Dialog>
  );
}

export function EntrantDialog({ entrant, ...props }: Props & { entrant: number }): VNode | null {
  const [asking, ask] = useState<"link" | "name">();
  const [{ followed, onClose }, name] = [props, nameOf(props.followed, entrant)];
  const line = followed.lines.get(entrant);
  // A link that has been used is of no more use on the screen.
  const holder = useRef(line?.player).current;
  useEffect(() => void (line?.player !== holder && onClose()), [line?.player]);
  if (!line) return null;
  if (asking === "link")
    return (
      <OneTimeLink
        gives="place"
        name={name}
        make={() => followed.give({ do: "link", entrant })}
        onClose={onClose}
      />
    );
  if (asking === "name") {
    const rename = (name: string): Promise<unknown> => followed.give({ do: "rename", entrant, name });
    return <NameDialog label={t("online-rename")} initial={name} onName={rename} onClose={onClose} />;
  }
  const standing = line.status === "playing" ? "remove" : "restore";
  return (
    <Dialog title={name} onClose={onClose}>
      <div class="choices">
        <button type="button" class="button" onClick={() => ask("link")}>
          {t("link-place")}
        </button>
        {!line.real && <Act {...props} request={{ do: "unplug", entrant }} label={t("entrant.unplug")} />}
        {!line.player && (
          <button type="button" class="button" onClick={() => ask("name")}>
            {t("player.rename")}
          </button>
        )}
        <Act {...props} request={{ do: standing, entrant }} label={t(`entrant.${standing}`)} />
        {line.player && (
          <a class="button" href={linkTo("player", { id: line.player })}>
            {t("entrant.profile")}
          </a>
        )}
      </div>
    </Dialog>
  );
}

export function AddDialog(props: Props): VNode {
  const [text, setText] = useState("");
  const add = (
    <Act
      {...props}
      primary
      request={{ do: "add", names: text.split("\n") }}
      label={t("organise.add-these")}
    />
  );
  return (
    <Dialog title={t("organise.add")} onClose={props.onClose} actions={add}>
      <p class="note">{t("organise.add-about")}</p>
      <label class="labelled">
        {t("organise.names")}
        <textarea
          class="field"
          rows={6}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
    </Dialog>
  );
}
