import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { HostCommand, Member } from "@/core/api";
import { t } from "@/core/i18n";
import { report } from "@/core/notices";
import { go } from "@/core/router";
import { command, forgetPlayer, rename } from "@/model/player";
import { Confirm } from "@/ui/Dialog";
import { Tool } from "@/ui/Tool";
import { NameDialog } from "@/widgets/club/NameForm";
import { OneTimeLink } from "@/widgets/club/OneTimeLink";
import { NotifySwitch } from "@/widgets/player/NotifySwitch";

interface Props {
  member: Member;
  onChange: () => void;
}

async function deletePlayer(): Promise<void> {
  await command("me", { do: "delete" });
  await forgetPlayer();
  go("lobby");
}

/** What a player can do about themselves. */
export function OwnTools({ member, onChange }: Props): VNode {
  const [asking, ask] = useState<"name" | "link" | "delete" | null>(null);
  const [name, onClose] = [member.name ?? "", (): void => ask(null)];
  return (
    <section>
      <div class="menu">
        <Tool icon="pencil" label={t("player.rename")} onClick={() => ask("name")} />
        <Tool icon="share" label={t("link-player")} onClick={() => ask("link")} />
        <Tool icon="trash" label={t("player-delete")} onClick={() => ask("delete")} />
      </div>
      <NotifySwitch />
      {asking === "name" && (
        <NameDialog
          label={t("your-name")}
          initial={name}
          onName={(name) => rename(name).then(onChange)}
          onClose={onClose}
        />
      )}
      {asking === "link" && (
        <OneTimeLink
          gives="player"
          name={name}
          make={() => command("me", { do: "link" })}
          onClose={onClose}
        />
      )}
      {asking === "delete" && (
        <Confirm
          title={t("player-delete.ask")}
          text={t("player-delete.about")}
          yes={t("game-delete.yes")}
          no={t("online-cancel")}
          onYes={() => deletePlayer().catch(report)}
          onClose={onClose}
        />
      )}
    </section>
  );
}

/** What the host can do about anyone. */
export function HostTools({ member: { id: player, name, barred }, onChange }: Props): VNode {
  const [asking, ask] = useState<"name" | "bar" | null>(null);
  const onClose = (): void => ask(null);
  const give = (request: HostCommand): Promise<void> => command("host", request).then(onChange);
  const bar = (): unknown => give({ do: "bar", player, barred: !barred }).catch(report);
  return (
    <div class="menu">
      <Tool icon="pencil" label={t("player.rename")} onClick={() => ask("name")} />
      <Tool
        icon="close"
        label={t(barred ? "host.unbar" : "host.bar")}
        onClick={barred ? bar : () => ask("bar")}
      />
      {asking === "name" && (
        <NameDialog
          label={t("online-rename")}
          initial={name ?? ""}
          onName={(name) => give({ do: "rename", player, name })}
          onClose={onClose}
        />
      )}
      {asking === "bar" && (
        <Confirm
          title={t("host.bar-ask")}
          text={t("host.bar-about")}
          yes={t("host.bar")}
          no={t("online-cancel")}
          onYes={bar}
          onClose={onClose}
        />
      )}
    </div>
  );
}
