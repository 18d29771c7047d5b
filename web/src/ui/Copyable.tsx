import "./copyable.css";
import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { type MessageId, t } from "@/core/i18n";

/**
 * Copies a field's text, and says whether that worked. If not, the text is left selected. A page that is not secure
 * has no clipboard API.
 */
export async function copy(field: HTMLInputElement | HTMLTextAreaElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.select();
    return document.execCommand("copy");
  }
}

interface Props {
  label: string;
  text: string | undefined;
  rows?: number;
  note?: string;
}

/** Text to be copied, with its button. */
export function Copyable({ label, text = "", rows, note }: Props): VNode {
  const field = useRef<HTMLTextAreaElement & HTMLInputElement>(null);
  const id = useId();
  const [said, say] = useState<{ text: string; id: MessageId }>();
  const onCopy = async (): Promise<void> => {
    if (field.current) say({ text, id: (await copy(field.current)) ? "copy.done" : "copy.failed" });
  };
  const props = { id, ref: field, class: "field", readOnly: true, value: text };
  return (
    <div class="copyable">
      <label for={id}>{label}</label>
      <span class="note" role="status">
        {said?.text === text && t(said.id)}
      </span>
      {rows ? <textarea rows={rows} {...props} /> : <input {...props} />}
      <button
        type="button"
        class="button"
        aria-label={t("copy.what", { what: label })}
        disabled={!text}
        onClick={onCopy}
      >
        {t("copy")}
      </button>
      {note && <p class="note">{note}</p>}
    </div>
  );
}
