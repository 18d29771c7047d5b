import "./backup.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { catchUp } from "../play/session";
import { Confirm } from "../ui/Dialog";
import { mention, report, warn } from "../ui/toasts";
import { type Backup, MOST_BACKUP_BYTES, readBackup, restore, saveBackup } from "./backup";
import { chooseFile, readText } from "./files";
import { STUDY_KEY } from "./stored";

/** Saves everything as one file, and brings it back. */
export function BackupCard({ onRestored }: { onRestored: () => void }): VNode {
  const [offered, offer] = useState<Backup>();
  const bring = async (backup: Backup): Promise<void> => {
    const count = await restore(backup);
    if (count > 0) warn(t("restore.doubled", { count }));
    else mention(t("restore.done"));
    onRestored();
    await catchUp();
  };
  const read = (file: File): unknown =>
    readText(file, MOST_BACKUP_BYTES).then(readBackup).then(offer, report);
  const counts = offered && {
    games: offered.games.length,
    studies: Object.keys(offered.things).filter((key) => key.startsWith(STUDY_KEY)).length,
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
