import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { outage } from "@/core/api/retry";
import { t } from "@/core/i18n";
import { dismiss, notices } from "@/core/notices";
import { update } from "@/core/platform/updates";
import { Tool } from "@/ui/Tool";

function NewVersion(): VNode | null {
  const [isPutOff, putOff] = useState(false);
  if (!update.value || isPutOff) return null;
  return (
    <div class="toast">
      <p>{t("update")}</p>
      <button type="button" class="button quiet" onClick={update.value}>
        {t("update.now")}
      </button>
      <Tool bare icon="close" label={t("update.later")} onClick={() => putOff(true)} />
    </div>
  );
}

/** Messages about the app and not the game. They float, so nothing moves to make room. */
export function Notices(): VNode {
  const cut = outage.value;
  return (
    <div class="toasts" role="alert">
      {cut && <p class="toast outage">{t(`outage.${cut.why}`, { status: cut.status })}</p>}
      <NewVersion />
      {notices.value.map((text) => (
        <div key={text} class="toast">
          <p>{text}</p>
          <Tool bare icon="close" label={t("dismiss")} onClick={() => dismiss(text)} />
        </div>
      ))}
    </div>
  );
}
