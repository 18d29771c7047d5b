import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { report } from "@/core/notices";
import { installer, isInstallable } from "@/core/platform/install";
import { loadModule } from "@/core/platform/modules";
import { isAtRisk } from "@/core/storage/persistence";
import { changeSettings, settings } from "@/model/settings";
import { Dialog } from "@/ui/Dialog";
import { Tool } from "@/ui/Tool";

function Ways({ onClose, onDone }: { onClose: () => void; onDone: () => void }): VNode {
  const save = async (): Promise<void> => {
    await (await loadModule(() => import("@/model/backup"))).saveBackup();
    onDone();
  };
  const install = installer.value;
  const actions = (
    <>
      <button
        type="button"
        class={install ? "button" : "button primary"}
        onClick={() => save().catch(report)}
      >
        {t("keep.backup")}
      </button>
      {install && (
        <button type="button" class="button primary" onClick={() => install().then(onDone, report)}>
          {t("keep.install")}
        </button>
      )}
    </>
  );
  return (
    <Dialog title={t("keep.title")} onClose={onClose} actions={actions}>
      <p>{t("keep.why")}</p>
      {isInstallable() && <p>{t(install ? "keep.installed" : "keep.by-hand")}</p>}
    </Dialog>
  );
}

/** Where the browser will not promise to keep the player's progress, offers other ways until that is answered. */
export function KeepOffer(): VNode | null {
  const [isOpen, setOpen] = useState(false);
  if (!isAtRisk.value || settings.value.safeguarded) return null;
  const done = (): void => changeSettings({ safeguarded: true });
  return (
    <div class="offer">
      {t("keep")}
      <button type="button" onClick={() => setOpen(true)}>
        {t("keep.open")}
      </button>
      <Tool bare icon="close" label={t("keep.decline")} onClick={done} />
      {isOpen && <Ways onClose={() => setOpen(false)} onDone={done} />}
    </div>
  );
}
