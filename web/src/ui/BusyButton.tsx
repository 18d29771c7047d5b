import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

interface Props {
  primary?: boolean;
  /** Its own look, in place of a button's. */
  look?: string;
  onClick: () => Promise<unknown>;
  children: ComponentChildren;
}

/** A button whose work may take a while on a poor line. Meanwhile it looks busy, and further taps do nothing. */
export function BusyButton({ primary, look, onClick, children }: Props): VNode {
  const [isBusy, setBusy] = useState(false);
  const press = async (): Promise<void> => {
    if (isBusy) return;
    setBusy(true);
    await onClick().finally(() => setBusy(false));
  };
  return (
    <button
      type="button"
      class={look ?? (primary ? "button primary" : "button")}
      aria-busy={isBusy}
      onClick={press}
    >
      {children}
    </button>
  );
}
