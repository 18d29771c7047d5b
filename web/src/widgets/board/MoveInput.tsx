import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { t } from "@/core/i18n";
import { isFreeKey } from "@/ui/keys";
import { useListener } from "@/ui/useListener";

/** A field for typed moves. Typing a letter anywhere on the screen goes to it. */
export function MoveInput({ onMove }: { onMove: (text: string) => Promise<boolean> }): VNode {
  const input = useRef<HTMLInputElement>(null);
  useListener("keydown", (event) => {
    if (isFreeKey(event) && /^[a-z]$/i.test(event.key)) input.current?.focus();
  });
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    const field = input.current;
    const text = field?.value.trim();
    if (!field || !text) return;
    field.value = "";
    if ((await onMove(text)) || field.value) return;
    field.value = text;
    field.select();
  };
  return (
    <form class="move-input" onSubmit={submit}>
      <input
        ref={input}
        class="field notation"
        aria-label={t("type-move")}
        placeholder={t("type-move")}
        maxLength={20}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        enterkeyhint="send"
      />
    </form>
  );
}
