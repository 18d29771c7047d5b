import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Annotation, call, type Study, type View } from "@/core/api";
import { isThisDevice } from "@/core/api/http";
import { t, wordsOf } from "@/core/i18n";
import { datedName, saveFile } from "@/core/platform/files";
import { linkFor } from "@/model/study/link";
import { Switch } from "@/ui/Choice";
import { Copyable } from "@/ui/Copyable";
import { Dialog } from "@/ui/Dialog";
import { useAsync } from "@/ui/useAsync";
import { describeEnd } from "@/widgets/board/wording";
import { PictureDialog } from "@/widgets/share/PictureDialog";

interface Props {
  study: Study;
  view: View;
  annotations: Annotation[];
  onClose: () => void;
}

/** A study as a link, as PGN and as a picture. */
export function ShareDialog({ study, view, annotations, onClose }: Props): VNode {
  const [withReview, setWithReview] = useState(false);
  const [asPicture, setAsPicture] = useState(false);
  const shared = useAsync(async () => {
    const pgn = await call("export", { study, annotations: withReview ? annotations : [] });
    return { pgn, link: await linkFor(pgn, view.rules.game) };
  }, [study, withReview]);
  const saveRecord = (): void =>
    saveFile(datedName("merels", "pgn"), new Blob([shared?.pgn ?? ""], { type: "application/x-chess-pgn" }));
  if (asPicture) {
    const words = wordsOf(view.rules);
    const { line, note } = view.ending
      ? describeEnd(view.ending, words)
      : { line: words("card-turn", { name: words(view.turn) }), note: undefined };
    return <PictureDialog card={{ view, headline: line, note }} onClose={onClose} />;
  }
  const actions = (
    <>
      <button type="button" class="button" disabled={!shared} onClick={saveRecord}>
        {t("save-record")}
      </button>
      <button type="button" class="button" onClick={() => setAsPicture(true)}>
        {t("picture")}
      </button>
    </>
  );
  const reach = isThisDevice() ? "link.local" : "link.about";
  return (
    <Dialog title={t("share-game")} onClose={onClose} actions={actions}>
      <Copyable label={t("link")} text={shared?.link} note={t(reach)} />
      <Copyable label={t("record")} text={shared?.pgn} rows={5} />
      <Copyable label={t("position")} text={view.position} />
      {annotations.length > 0 && <Switch label={t("with-review")} on={withReview} onChange={setWithReview} />}
    </Dialog>
  );
}
