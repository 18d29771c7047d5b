import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { mention, report, warn } from "@/core/notices";
import { chooseFile, readText } from "@/core/platform/files";
import { type Backup, MOST_BACKUP_BYTES, readBackup, restore, saveBackup } from "@/model/backup";
import { GAME } from "@/model/game/schema";
import { STUDY } from "@/model/study/schema";
import { Confirm } from "@/ui/Dialog";

/** Saves everything as one file, and brings it back. */
export function BackupCard({ onRestored }: { onRestored: () => void }): VNode {
  const [offered, offer] = useState<Backup>();
  const bring = async (backup: Backup): Promise<void> => {
    const count = await restore(backup);
    if (count > 0) warn(t("restore.doubled", { count }));
    else mention(t("restore.done"));
    onRestored();
  };
  const read = (file: File): unknown =>
    readText(file, MOST_BACKUP_BYTES).then(readBackup).then(offer, report);
  const counts = offered && {
    games: offered.items.filter(({ kind }) => kind === GAME).length,
    studies: offered.items.filter(({ kind }) => kind === STUDY).length,
  };
  return (
    <section class="card backup">
      <div>
        <h2>{t("backup")}</h2>
        <p class="note">{t("backup.about")}</p>
      </div>
      <button type="button" class="button" onClick={() => saveBackup().catch(report)}>
        {t("backup.save")}
      </button>
      <button type="button" class="button" onClick={() => chooseFile(read)}>
        {t("restore")}
      </button>
      {offered && (
        <Confirm
          title={t("restore.ask")}
          text={t("restore.text", counts)}
          yes={t("restore")}
          no={t("restore.no")}
          onYes={() => bring(offered).catch(report)}
          onClose={() => offer(undefined)}
        />
      )}
    </section>
  );
}
