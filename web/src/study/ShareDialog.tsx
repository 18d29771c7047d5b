import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { call, type Study, type View } from "../api";
import { t, wordsOf } from "../i18n";
import { Switch } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { report } from "../ui/toasts";
import { useAsync } from "../ui/useAsync";
import { copy, datedName, download } from "./files";
import { linkFor } from "./link";
import { boardPicture } from "./picture";
import { annotated, type Review } from "./review";

const ON_THIS_DEVICE = /^(localhost|127\.[\d.]+|\[::1\])$/;

interface CopyProps {
  label: string;
  text: string | undefined;
  rows?: number;
  note?: string;
}

function Copyable({ label, text = "", rows, note }: CopyProps): VNode {
  const field = useRef<HTMLTextAreaElement & HTMLInputElement>(null);
  const id = useId();
  const [said, say] = useState<{ text: string; id: string }>();
  const onCopy = async (): Promise<void> => {
    if (field.current) say({ text, id: (await copy(field.current)) ? "copy.done" : "copy.failed" });
  };
  const props = { id, ref: field, class: "field record-text", readOnly: true, value: text };
  return (
    <div class="copyable">
      <label for={id}>{label}</label>
      <span class="note" role="status">
        {said?.text === text && t(said.id)}
      </span>
      {rows ? <textarea rows={rows} {...props} /> : <input {...props} />}
      <button
        type="button"
        class="button"
        aria-label={t("copy.what", { what: label })}
        disabled={!text}
        onClick={onCopy}
      >
        {t("copy")}
      </button>
      {note && <p class="note">{note}</p>}
    </div>
  );
}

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
  const reach = ON_THIS_DEVICE.test(location.hostname) ? "link.local" : "link.about";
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
