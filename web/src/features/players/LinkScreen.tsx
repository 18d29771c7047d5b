import type { VNode } from "preact";
import { t } from "@/core/i18n";
import { report } from "@/core/notices";
import { linkTo, route } from "@/core/router";
import { command, identityChanges, me } from "@/model/player";
import { BusyButton } from "@/ui/BusyButton";
import { Page } from "@/widgets/club/Page";

async function redeem(code: string): Promise<void> {
  const { player, tournament } = await command<{ player: string; tournament?: string }>("me", {
    do: "redeem",
    code,
  });
  location.replace(tournament ? linkTo("tournament", { id: tournament }) : linkTo("player", { id: player }));
  identityChanges.value += 1;
}

/** Where a one-time link leads. It is used up by a tap, so that a link's preview cannot do that. */
export default function LinkScreen(): VNode {
  const { query } = route.value;
  const [gives, name] = [
    query.get("gives") === "place" ? ("place" as const) : ("player" as const),
    me.value?.name,
  ];
  return (
    <Page title={t(`link-${gives}.arrived`)}>
      <p>{t(`link-${gives}.effect`)}</p>
      {gives === "player" && name && <p class="trouble">{t("link-player.replaces", { name })}</p>}
      <BusyButton primary onClick={() => redeem(query.get("code") ?? "").catch(report)}>
        {t(`link-${gives}.use`)}
      </BusyButton>
    </Page>
  );
}
