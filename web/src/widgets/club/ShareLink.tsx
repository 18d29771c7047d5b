import "./club.css";
import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { isThisDevice } from "@/core/api/http";
import { t } from "@/core/i18n";
import { report } from "@/core/notices";
import { door, forOthers, workDoor } from "@/model/door";
import { BusyButton } from "@/ui/BusyButton";
import { copy } from "@/ui/Copyable";
import { QrCode } from "@/ui/QrCode";

interface Props {
  label: string;
  url: string;
  /** What the link is for. */
  children?: ComponentChildren;
}

/** A link to hand on: as a QR code, as text, and through the device's own ways of sending where it has any. */
export function ShareLink({ label, url: own, children }: Props): VNode {
  const url = forOthers(own);
  const isLocal = isThisDevice() && url === own;
  const isClosed = isLocal && door.value?.open === false;
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  const canShare = "share" in navigator;
  const send = async (): Promise<void> => {
    if (canShare) await navigator.share({ url }).catch(() => {});
    else if (field.current) setCopied(await copy(field.current));
  };
  const idle = canShare ? "share-link.send" : "share-link.copy";
  return (
    <section class="card share-link">
      {!isLocal && <QrCode text={url} />}
      <div>
        {children}
        <input
          ref={field}
          class="field"
          readOnly
          value={url}
          aria-label={label}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button
          type="button"
          class={isClosed ? "button" : "button primary"}
          aria-live="polite"
          onClick={send}
        >
          {t(copied === undefined ? idle : copied ? "share-link.copied" : "copy.failed")}
        </button>
        {isLocal && <p class="note">{t(door.value?.open ? "door.no-network" : "share-link.local")}</p>}
        {isClosed && (
          <BusyButton primary onClick={() => workDoor("open").catch(report)}>
            {t("door.open")}
          </BusyButton>
        )}
      </div>
    </section>
  );
}
