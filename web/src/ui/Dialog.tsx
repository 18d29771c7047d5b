import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "@/core/i18n";
import { notices } from "@/core/notices";
import { Messages, openSheets } from "./Notices";
import { Tool } from "./Tool";
import { useCounted } from "./useCounted";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
  /** Buttons that stay in view while the rest scrolls. */
  actions?: ComponentChildren;
}

/** A modal sheet, open for as long as it is rendered. */
export function Dialog({ title, onClose, children, actions }: Props): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  useCounted(openSheets);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape does for keys what a tap outside does
    <dialog
      ref={dialog}
      aria-labelledby={heading}
      onCancel={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="dialog-head">
        <h2 id={heading}>{title}</h2>
        <Tool bare icon="close" label={t("close")} onClick={onClose} />
      </div>
      {notices.value.length > 0 && (
        <div class="toasts" role="alert">
          <Messages />
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text must scroll by keyboard */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
      {actions && <div class="dialog-actions">{actions}</div>}
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  text: string;
  yes: string;
  no: string;
  onYes: () => void;
  onClose: () => void;
}

/** A question with two answers. Either closes it. */
export function Confirm({ title, text, yes, no, onYes, onClose }: ConfirmProps): VNode {
  const agree = (): void => {
    onClose();
    onYes();
  };
  const actions = (
    <>
      <button type="button" class="button" onClick={onClose}>
        {no}
      </button>
      <button type="button" class="button primary" onClick={agree}>
        {yes}
      </button>
    </>
  );
  return (
    <Dialog title={title} onClose={onClose} actions={actions}>
      <p>{text}</p>
    </Dialog>
  );
}
