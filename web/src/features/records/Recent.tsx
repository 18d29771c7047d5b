import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { createStudy, emptyStudy, type SavedStudy } from "@/model/study/schema";
import { allStudies, deleteStudy } from "@/model/study/store";
import { useAsync } from "@/ui/useAsync";
import { StudyList } from "@/widgets/study/StudyList";
import type { StudySession } from "@/widgets/study/StudySession";

interface Props {
  session: StudySession;
  onOpen: (study: SavedStudy) => void;
}

/** The studies on this device. */
export function Recent({ session, onOpen }: Props): VNode | null {
  const [changes, setChanges] = useState(0);
  const studies = useAsync(allStudies, [changes]);
  const remove = async ({ id, rules }: SavedStudy): Promise<void> => {
    await deleteStudy(id);
    if (session.open.peek()?.study.id === id) await session.openStudy(() => createStudy(emptyStudy(rules)));
    setChanges(changes + 1);
  };
  if (!studies?.length) return null;
  return (
    <section class="recent stack">
      <h3>{t("recent")}</h3>
      <StudyList studies={studies} onOpen={onOpen} onDelete={remove} />
    </section>
  );
}
