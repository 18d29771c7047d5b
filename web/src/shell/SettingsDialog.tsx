import type { VNode } from "preact";
import { t } from "../i18n";
import { changeSettings, settings } from "../store/settings";
import { Choice, Switch } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";

export function SettingsDialog({ onClose }: { onClose: () => void }): VNode {
  const { theme, sound, motion } = settings.value;
  return (
    <Dialog title={t("settings")} onClose={onClose}>
      <Choice
        legend={t("theme")}
        values={["system", "light", "dark"] as const}
        value={theme}
        label={(each) => t(`theme.${each}`)}
        onChange={(each) => changeSettings({ theme: each })}
      />
      <Switch label={t("sound")} on={sound} onChange={(on) => changeSettings({ sound: on })} />
      <Switch label={t("motion")} on={motion} onChange={(on) => changeSettings({ motion: on })} />
      <p class="note">{t("keyboard-help")}</p>
    </Dialog>
  );
}
