import { render, type VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "@/core/i18n";
import { report } from "@/core/notices";
import { datedName, saveFile } from "@/core/platform/files";
import { Dialog } from "@/ui/Dialog";
import { useAsync } from "@/ui/useAsync";
import { Card, type CardProps } from "./Card";
import { paint } from "./paint";

async function pictureOf(card: CardProps): Promise<File> {
  const sheet = document.body.appendChild(
    Object.assign(document.createElement("div"), { className: "share-card" }),
  );
  sheet.setAttribute("aria-hidden", "true");
  render(<Card {...card} />, sheet);
  try {
    return new File([await paint(sheet)], datedName("merels", "png"), { type: "image/png" });
  } finally {
    render(null, sheet);
    sheet.remove();
  }
}

/** Shows a card, to be saved or sent. It is made first, since a browser shares only in the moment of a tap. */
export function PictureDialog({ card, onClose }: { card: CardProps; onClose: () => void }): VNode {
  const file = useAsync(() => Promise.resolve(card).then(pictureOf), []);
  const url = useMemo(() => file && URL.createObjectURL(file), [file]);
  useEffect(() => () => url && URL.revokeObjectURL(url), [url]);
  const files = file ? [file] : [];
  const canSend = !!file && !!navigator.canShare?.({ files });
  const actions = (
    <>
      <button
        type="button"
        class={canSend ? "button" : "button primary"}
        disabled={!file}
        onClick={() => file && saveFile(file.name, file)}
      >
        {t("save-picture")}
      </button>
      {canSend && (
        <button type="button" class="button primary" onClick={() => navigator.share({ files }).catch(report)}>
          {t("send-picture")}
        </button>
      )}
    </>
  );
  return (
    <Dialog title={t("picture")} onClose={onClose} actions={actions}>
      {url ? <img class="share-preview" src={url} alt={card.headline} /> : <div class="share-preview" />}
    </Dialog>
  );
}
