import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { call, type Study, type View } from "../api";
import { t, wordsOf } from "../i18n";
import { Switch } from "../ui/Choice";
import { Copyable, isThisDevice } from "../ui/Copyable";
import { Dialog } from "../ui/Dialog";
import { report } from "../ui/toasts";
import { useAsync } from "../ui/useAsync";
import { datedName, download } from "./files";
import { linkFor } from "./link";
import { boardPicture } from "./picture";
import { annotated, type Review } from "./review";

interface Props {
  study: Study;
  view: View;
  review: Review;
  onClose: () => void;
}

/** A study as a link, as PGN and as a picture. */
export function ShareDialog({ study, view, review, onClose }: Props): VNode {
  const [withReview, setWithReview] = useState(false);
  const shared = useAsync(async () => {
    const pgn = await call(
      "export",
      withReview ? await annotated(study, review, wordsOf(view.rules.preset)) : study,
    );
    return { pgn, link: await linkFor(pgn) };
  }, [study, withReview]);
  const saveRecord = (): void =>
    download(datedName("merels", "pgn"), new Blob([shared?.pgn ?? ""], { type: "application/x-chess-pgn" }));
  const savePicture = (): Promise<void> =>
    boardPicture().then((png) => download(datedName("merels", "png"), png), report);
  const actions = (
    <>
      <button type="button" class="button" disabled={!shared} onClick={saveRecord}>
        {t("save-record")}
      </button>
      <button type="button" class="button" onClick={savePicture}>
        {t("save-picture")}
      </button>
    </>
  );
  const reach = isThisDevice() ? "link.local" : "link.about";
  return (
    <Dialog title={t("share-game")} onClose={onClose} actions={actions}>
      <Copyable label={t("link")} text={shared?.link} note={t(reach)} />
      <Copyable label={t("record")} text={shared?.pgn} rows={5} />
      <Copyable label={t("position")} text={view.position} />
      {review.left === 0 && review.turnings.length > 0 && (
        <Switch label={t("with-review")} on={withReview} onChange={setWithReview} />
      )}
    </Dialog>
  );
}
