import "./backup.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { Confirm } from "../ui/Dialog";
import { report } from "../ui/toasts";
import { type Backup, MOST_BACKUP_BYTES, makeBackup, readBackup, restore } from "./backup";
import { chooseFile, datedName, download, readText } from "./files";
import { STUDY_KEY } from "./stored";

/** Saves everything as one file, and brings it back. */
export function BackupCard(): VNode {
  const [offered, offer] = useState<Backup>();
  const save = async (): Promise<void> => {
    const file = new Blob([JSON.stringify(await makeBackup())], { type: "application/json" });
    download(datedName("merels-backup", "json"), file);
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
      <button type="button" class="button" onClick={() => save().catch(report)}>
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
          onYes={() => restore(offered).then(() => location.reload(), report)}
          onClose={() => offer(undefined)}
        />
      )}
    </section>
  );
}
