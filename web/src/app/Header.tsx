import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "@/core/i18n";
import { linkTo, route } from "@/core/router";
import { NewGameDialog } from "@/features/new-game/NewGameDialog";
import { SettingsDialog } from "@/features/settings/SettingsDialog";
import { Dialog } from "@/ui/Dialog";
import { Icon } from "@/ui/Icon";
import { Tool } from "@/ui/Tool";
import { SCREENS } from "./screens";

function Links({ onFollow }: { onFollow?: () => void }): VNode {
  return (
    <>
      {SCREENS.map(
        ({ name, menu }) =>
          menu && (
            <a
              key={name}
              href={linkTo(name)}
              aria-current={route.value.screen === name && "page"}
              onClick={onFollow}
            >
              <Icon name={menu.icon} />
              {t(menu.title)}
            </a>
          ),
      )}
    </>
  );
}

export function Header(): VNode {
  const [dialog, show] = useState<"new" | "menu" | "settings" | null>(null);
  const close = (): void => show(null);
  useLayoutEffect(close, [route.value.screen]);
  return (
    <header class="header">
      <a class="brand" href={linkTo("play")} aria-label={t("app-name")}>
        <img src="icon.svg" alt="" width="28" height="28" />
        <span>{t("app-name")}</span>
      </a>
      <nav class="header-links">
        <Links />
      </nav>
      <button type="button" class="button header-new" onClick={() => show("new")}>
        <Icon name="plus" />
        {t("new-game")}
      </button>
      <span class="header-settings">
        <Tool bare icon="settings" label={t("settings")} onClick={() => show("settings")} />
      </span>
      <span class="header-menu">
        <Tool bare icon="menu" label={t("menu")} onClick={() => show("menu")} />
      </span>
      {dialog === "new" && <NewGameDialog onClose={close} />}
      {dialog === "settings" && <SettingsDialog onClose={close} />}
      {dialog === "menu" && (
        <Dialog title={t("menu")} onClose={close}>
          <nav class="menu">
            <Links onFollow={close} />
            <button type="button" onClick={() => show("settings")}>
              <Icon name="settings" />
              {t("settings")}
            </button>
          </nav>
        </Dialog>
      )}
    </header>
  );
}
