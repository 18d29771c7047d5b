import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { report } from "@/core/notices";
import { installer, isInstallable, isInstalledByHand } from "@/core/platform/install";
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
      {isInstallable() && <p>{t(install ? "keep.installed" : "keep.by-hand")}</p>}
      <p>{t("keep.why")}</p>
    </Dialog>
  );
}

/**
 * Offers to install the app, at a moment that `invites` it. Where the browser will not promise to keep the player's
 * progress, it offers that or a backup at any pause. Once answered, it is not made again.
 */
export function KeepOffer({ invites }: { invites?: boolean }): VNode | null {
  const [isOpen, setOpen] = useState(false);
  const install = installer.value;
  const offersApp = invites && (!!install || isInstalledByHand());
  if (!(offersApp || isAtRisk.value) || settings.value.safeguarded) return null;
  const done = (): void => changeSettings({ safeguarded: true });
  const accept = (): unknown => (offersApp && install ? install().then(done, report) : setOpen(true));
  return (
    <div class="offer">
      {t(offersApp ? "keep.invite" : "keep")}
      <button type="button" onClick={accept}>
        {t(offersApp ? "keep.install" : "keep.open")}
      </button>
      <Tool bare icon="close" label={t("keep.decline")} onClick={done} />
      {isOpen && <Ways onClose={() => setOpen(false)} onDone={done} />}
    </div>
  );
}
