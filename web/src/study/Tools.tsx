import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Study, View } from "../api";
import { t } from "../i18n";
import { RulesDialog } from "../play/RulesDialog";
import { go } from "../shell/router";
import { Tool } from "../ui/Tool";
import { report } from "../ui/toasts";
import { MOST_RECORD_BYTES, readText } from "./files";
import { OpenDialog } from "./OpenDialog";
import { playFrom } from "./playFrom";
import type { Review } from "./review";
import { ShareDialog } from "./ShareDialog";

/** Calls `onText` with a record that is dropped on the page, or pasted outside any field. */
function useBroughtText(onText: (text: string) => void): void {
  useEffect(() => {
    const listening = new AbortController();
    const take = (event: Event, data: DataTransfer | null): void => {
      const [file, text] = [data?.files[0], data?.getData("text/plain")];
      if (!file && (!text || (event.target as Element).closest?.("input, textarea"))) return;
      event.preventDefault();
      if (file) readText(file, MOST_RECORD_BYTES).then(onText, report);
      else onText(text?.slice(0, MOST_RECORD_BYTES) ?? "");
    };
    addEventListener("dragover", (event) => event.preventDefault(), listening);
    addEventListener("drop", (event) => take(event, event.dataTransfer), listening);
    addEventListener("paste", (event) => take(event, event.clipboardData), listening);
    return () => listening.abort();
  }, []);
}

type Showing = { dialog: "open"; text: string } | { dialog: "share" | "rules" } | null;

/** The ways into and out of the analysis board. */
export function Tools({ study, view, review }: { study: Study; view: View; review: Review }): VNode {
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
        onClick={() => playFrom(rules, view.position, view.turn)}
      />
      <Tool icon="rules" label={t("rules")} onClick={() => show({ dialog: "rules" })} />
      {showing?.dialog === "open" && (
        <OpenDialog key={showing.text} given={showing.text} rules={rules} onClose={close} />
      )}
      {showing?.dialog === "share" && (
        <ShareDialog study={study} view={view} review={review} onClose={close} />
      )}
      {showing?.dialog === "rules" && <RulesDialog rules={view.rules} onClose={close} />}
    </div>
  );
}
