import "./club.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { report } from "@/core/notices";
import { Dialog } from "@/ui/Dialog";

interface Props {
  label: string;
  initial: string;
  /** The button's words. */
  action: string;
  onName: (name: string) => Promise<unknown>;
}

/** Asks for a name, in one line. */
export function NameForm({ label, initial, action, onName }: Props): VNode {
  const [name, setName] = useState(initial);
  const [isBusy, setBusy] = useState(false);
  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    await onName(name).catch(report);
    setBusy(false);
  };
  return (
    <form class="name-form" onSubmit={submit}>
      <input
        class="field"
        required
        value={name}
        aria-label={label}
        placeholder={label}
        maxLength={24}
        autocomplete="nickname"
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <button type="submit" class="button primary" aria-busy={isBusy}>
        {action}
      </button>
    </form>
  );
}

export function NameDialog({
  onName,
  onClose,
  ...form
}: Omit<Props, "action"> & { onClose: () => void }): VNode {
  return (
    <Dialog title={t("online-rename")} onClose={onClose}>
      <NameForm {...form} action={t("online-rename.save")} onName={(name) => onName(name).then(onClose)} />
    </Dialog>
  );
}
