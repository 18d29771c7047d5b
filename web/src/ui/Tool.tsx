import type { VNode } from "preact";
import { Icon, type IconName } from "./Icon";

export interface ToolProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  disabled?: boolean;
  /** Whether it is on, if it is a switch. */
  pressed?: boolean;
  /** Show the icon alone. */
  bare?: boolean;
  /** Whether people press it several times in quick succession on purpose. */
  repeats?: boolean;
}

/** A button with an icon. It stays focusable while disabled, so that a keyboard does not lose its place. */
export function Tool({ icon, label, onClick, disabled, pressed, bare, repeats }: ToolProps): VNode {
  return (
    <button
      type="button"
      class="tool"
      aria-disabled={disabled || undefined}
      aria-pressed={pressed}
      data-repeats={repeats}
      aria-label={bare ? label : undefined}
      title={bare ? label : undefined}
      onClick={() => disabled || onClick()}
    >
      <Icon name={icon} />
      {!bare && label}
    </button>
  );
}
