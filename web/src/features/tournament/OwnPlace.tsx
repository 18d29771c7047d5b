import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t, type Words } from "@/core/i18n";
import { report } from "@/core/notices";
import { linkTo } from "@/core/router";
import { me, rename } from "@/model/player";
import { settings } from "@/model/settings";
import { BusyButton } from "@/ui/BusyButton";
import { Confirm } from "@/ui/Dialog";
import { NameForm } from "@/widgets/club/NameForm";
import { type Followed, nameOf, takesEntries } from "./useTournament";

export function Entry({ followed: { give } }: { followed: Followed }): VNode {
  const initial = me.value?.name ?? settings.peek().name;
  const join = (name: string): Promise<unknown> => rename(name).then(() => give({ do: "join" }));
  return (
    <NameForm
      key={me.value?.name}
      label={t("your-name")}
      initial={initial}
      action={t("place.join")}
      onName={join}
    />
  );
}

/** What an entrant is to do now, and the game to do it in. */
function errandOf(
  followed: Followed,
  entrant: number,
  words: Words,
): { text: string; isPlaying?: true; game?: string } {
  const round = followed.view.rounds.at(-1);
  const index = round?.boards.findIndex(({ white, black }) => white === entrant || black === entrant) ?? -1;
  const board = round?.boards[index];
  if (!board || board.result)
    return { text: t(round?.bye === entrant ? "place.bye" : round ? "place.between" : "place.entered") };
  const side = board.white === entrant ? "white" : "black";
  const args = {
    board: index + 1,
    name: nameOf(followed, side === "white" ? board.black : board.white),
    colour: words(side),
  };
  return board.real
    ? { text: t("place.real-board", args), isPlaying: true }
    : { text: t("place.playing", args), isPlaying: true, game: board.games.at(-1)?.id };
}

/** Where this browser's player stands in a tournament that goes on, or the way into it. */
export function OwnPlace({ followed, words }: { followed: Followed; words: Words }): VNode | null {
  const [isLeaving, setLeaving] = useState(false);
  const { own, view, give, organises } = followed;
  if (!own) return takesEntries(view) && !organises ? <Entry followed={followed} /> : null;
  const errand = errandOf(followed, own.entrant, words);
  return (
    <section class="card own-place">
      <p role="status">
        {own.status === "playing" || errand.isPlaying ? errand.text : t(`place.${own.status}`)}
      </p>
      <div class="buttons">
        {errand.game && (
          <a class="button primary" href={linkTo("online", { id: errand.game })}>
            {t("place.open")}
          </a>
        )}
        {own.status === "withdrawn" && (
          <BusyButton primary onClick={() => give({ do: "join" }).catch(report)}>
            {t("place.back")}
          </BusyButton>
        )}
        {own.status === "playing" && (
          <button type="button" class="button quiet" onClick={() => setLeaving(true)}>
            {t("place.withdraw")}
          </button>
        )}
      </div>
      {isLeaving && (
        <Confirm
          title={t("place.withdraw-ask")}
          text={t("place.withdraw-about")}
          yes={t("place.withdraw")}
          no={t("place.stay")}
          onYes={() => give({ do: "withdraw" }).catch(report)}
          onClose={() => setLeaving(false)}
        />
      )}
    </section>
  );
}
