import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { isSecondCopy } from "@/model/shapes";
import { createStudy, emptyStudy, type SavedStudy } from "@/model/study/schema";
import { allStudies, deleteStudy } from "@/model/study/store";
import { lineThrough } from "@/model/study/tree";
import { Confirm } from "@/ui/Dialog";
import { Tool } from "@/ui/Tool";
import { useAsync } from "@/ui/useAsync";
import { titleOf } from "@/widgets/study/names";
import type { StudySession } from "@/widgets/study/StudySession";

const PAGE = 10;

/** The studies on this device. */
export function Recent({
  session,
  onOpen,
}: {
  session: StudySession;
  onOpen: (study: SavedStudy) => void;
}): VNode | null {
  const [changes, setChanges] = useState(0);
  const [listed, setListed] = useState(PAGE);
  const [doomed, setDoomed] = useState<SavedStudy>();
  const studies = useAsync(allStudies, [changes]) ?? [];
  const remove = async ({ id, rules }: SavedStudy): Promise<void> => {
    await deleteStudy(id);
    if (session.open.peek()?.study.id === id) await session.openStudy(() => createStudy(emptyStudy(rules)));
    setChanges(changes + 1);
  };
  if (studies.length === 0) return null;
  return (
    <section class="recent">
      <h3>{t("recent")}</h3>
      <ul>
        {studies.slice(0, listed).map((study) => (
          <li key={study.id}>
            <button type="button" onClick={() => onOpen(study)}>
              {titleOf(study)} {isSecondCopy(study.id) && <span class="badge">{t("recent.restored")}</span>}{" "}
              <span class="note">
                {t("recent.when", { when: new Date(study.updated) })} ·{" "}
                {t("ply-count", { count: lineThrough(study.nodes, null).length })}
              </span>
            </button>
            <Tool
              bare
              icon="trash"
              label={t("forget", { name: titleOf(study) })}
              onClick={() => setDoomed(study)}
            />
          </li>
        ))}
      </ul>
      {studies.length > listed && (
        <button type="button" class="button" onClick={() => setListed(listed + 5 * PAGE)}>
          {t("recent.more")}
        </button>
      )}
      {doomed && (
        <Confirm
          title={t("forget.ask")}
          text={t("forget.text")}
          yes={t("prune.yes")}
          no={t("prune.no")}
          onYes={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </section>
  );
}
