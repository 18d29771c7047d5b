import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import type { Tradition } from "@/core/api";
import { t } from "@/core/i18n";
import { addressOf } from "@/core/router";
import { Copyable, isThisDevice } from "@/ui/Copyable";

function QrCode({ text }: { text: string }): VNode {
  const { data, size } = useMemo(() => encode(text, { border: 3 }), [text]);
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("online-invite.code")}>
      <path d={path} />
    </svg>
  );
}

/** The link that brings a friend into a game. It holds no secret. */
export function Invite({ id, game }: { id: string; game: Tradition }): VNode {
  const url = addressOf(game, "online", { id });
  return (
    <section class="card invite">
      <Copyable
        label={t("online-invite")}
        text={url}
        note={isThisDevice() ? t("online-invite.local") : undefined}
      />
      {!isThisDevice() && <QrCode text={url} />}
      {"share" in navigator && (
        <button type="button" class="button primary" onClick={() => navigator.share({ url }).catch(() => {})}>
          {t("online-invite.share")}
        </button>
      )}
    </section>
  );
}
