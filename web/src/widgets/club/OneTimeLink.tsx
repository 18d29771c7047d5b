import type { VNode } from "preact";
import { t } from "@/core/i18n";
import { addressOf } from "@/core/router";
import { Dialog } from "@/ui/Dialog";
import { useAsync } from "@/ui/useAsync";
import { ShareLink } from "./ShareLink";

interface Props {
  gives: "player" | "place";
  /** Asks the server for its code. */
  make: () => Promise<{ code: string }>;
  name: string;
  onClose: () => void;
}

/** A link that hands a player or a place in a tournament to one other device. */
export function OneTimeLink({ gives, make, name, onClose }: Props): VNode {
  const code = useAsync(make, [])?.code;
  return (
    <Dialog title={t(`link-${gives}`)} onClose={onClose}>
      <p>{t(`link-${gives}.about`, { name })}</p>
      {code && <ShareLink label={t(`link-${gives}`)} url={addressOf("morris", "link", { code, gives })} />}
    </Dialog>
  );
}
