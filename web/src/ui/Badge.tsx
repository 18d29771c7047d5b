import type { VNode } from "preact";
import { awaiting } from "@/core/notices";
import { Icon } from "./Icon";

/** How many things wait for the player on other screens, and the way to them. */
export function Badge(): VNode | null {
  if (!awaiting.value) return null;
  const { count, label, link } = awaiting.value;
  return (
    <a class="bell" href={link} aria-label={label} title={label}>
      <Icon name="bell" />
      {count}
    </a>
  );
}
