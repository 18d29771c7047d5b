import "./notices.css";
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { outage } from "@/core/api/retry";
import { t } from "@/core/i18n";
import { dismiss, notices, ongoing } from "@/core/notices";
import { isUpdatePutOff, update } from "@/core/platform/updates";
import { pure } from "./pure";
import { Tool } from "./Tool";

/** A sheet covers the page, so while one is open it shows the messages itself. */
export const openSheets = signal(0);

export function Messages(): VNode {
  return (
    <>
      {notices.value.map((text) => (
        <div key={text} class="toast">
          <p>{text}</p>
          <Tool bare icon="close" label={t("dismiss")} onClick={() => dismiss(text)} />
        </div>
      ))}
    </>
  );
}

function Ongoing(): VNode | null {
  return (
    ongoing.value && (
      <div class="toast">
        <p>{ongoing.value.text}</p>
        <button type="button" class="button quiet" onClick={ongoing.value.stop}>
          {t("online-cancel")}
        </button>
      </div>
    )
  );
}

function NewVersion(): VNode | null {
  if (!update.value || isUpdatePutOff.value) return null;
  const putOff = (): void => {
    isUpdatePutOff.value = true;
  };
  return (
    <div class="toast">
      <p>{t("update")}</p>
      <button type="button" class="button quiet" onClick={update.value}>
        {t("update.now")}
      </button>
      <Tool bare icon="close" label={t("update.later")} onClick={putOff} />
    </div>
  );
}

/** Messages about the app and not the game. */
export const Notices = pure((): VNode => {
  const cut = outage.value;
  return (
    <div class="toasts" role="alert">
      {cut && <p class="toast outage">{t(`outage.${cut.why}`, { status: cut.status })}</p>}
      <NewVersion />
      <Ongoing />
      {openSheets.value === 0 && <Messages />}
    </div>
  );
});
