import "./records.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Annotation, View } from "@/core/api";
import { t } from "@/core/i18n";
import { report } from "@/core/notices";
import { MOST_RECORD_BYTES, readText } from "@/core/platform/files";
import { received } from "@/core/platform/received";
import { go } from "@/core/router";
import { showDialog } from "@/model/dialogs";
import type { SavedStudy } from "@/model/study/schema";
import { Tool } from "@/ui/Tool";
import { useListener } from "@/ui/useListener";
import { RulesDialog } from "@/widgets/rules/RulesDialog";
import type { StudySession } from "@/widgets/study/StudySession";
import { OpenDialog } from "./OpenDialog";
import { ShareDialog } from "./ShareDialog";

/** Calls `onText` with a record that is dropped on the page, pasted outside any field, or sent by another app. */
function useBroughtText(onText: (text: string) => void): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    if (!file && (!text || (event.target as Element).closest?.("input, textarea"))) return;
    event.preventDefault();
    if (file) readText(file, MOST_RECORD_BYTES).then(onText, report);
    else onText(text?.slice(0, MOST_RECORD_BYTES) ?? "");
  };
  const file = received.value;
  useLayoutEffect(() => {
    received.value = null;
    if (file) readText(file, MOST_RECORD_BYTES).then(onText, report);
  }, [file]);
  useListener("dragover", (event) => event.preventDefault());
  useListener("drop", (event) => take(event, event.dataTransfer));
  useListener("paste", (event) => take(event, event.clipboardData));
}

type Showing = { dialog: "open"; text: string } | { dialog: "share" | "rules" } | null;

interface Props {
  session: StudySession;
  study: SavedStudy;
  view: View;
  /** What the study's review would add to its record. */
  annotations: Annotation[];
}

/** The ways into and out of the analysis board. */
export function RecordTools({ session, study, view, annotations }: Props): VNode {
  const [showing, show] = useState<Showing>(null);
  const close = (): void => show(null);
  useBroughtText((text) => show({ dialog: "open", text }));
  const { rules } = study;
  return (
    <div class="tools study-tools">
      <Tool icon="open" label={t("open")} onClick={() => show({ dialog: "open", text: "" })} />
      <Tool icon="share" label={t("share-game")} onClick={() => show({ dialog: "share" })} />
      <Tool
        icon="pencil"
        label={t("screen-editor")}
        onClick={() => go("editor", { rules, start: view.position })}
      />
      <Tool
        icon="play"
        label={t("play-from")}
        disabled={!!view.ending}
        onClick={() =>
          showDialog({ name: "new-game", from: { rules, position: view.position, side: view.turn } })
        }
      />
      <Tool icon="rules" label={t("rules")} onClick={() => show({ dialog: "rules" })} />
      {showing?.dialog === "open" && (
        <OpenDialog key={showing.text} session={session} given={showing.text} rules={rules} onClose={close} />
      )}
      {showing?.dialog === "share" && (
        <ShareDialog study={study} view={view} annotations={annotations} onClose={close} />
      )}
      {showing?.dialog === "rules" && <RulesDialog rules={view.rules} onClose={close} />}
    </div>
  );
}
