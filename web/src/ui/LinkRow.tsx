import type { VNode } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props {
  href: string;
  icon: IconName;
  title: string;
  note: string;
}

/** A card that leads to another screen. */
export function LinkRow({ href, icon, title, note }: Props): VNode {
  return (
    <a class="card link-row" href={href}>
      <Icon name={icon} />
      <span>
        <strong>{title}</strong> <span class="note">{note}</span>
      </span>
      <Icon name="forward" />
    </a>
  );
}
