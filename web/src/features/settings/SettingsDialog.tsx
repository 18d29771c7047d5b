import type { VNode } from "preact";
import { language, t } from "@/core/i18n";
import { languages, ownName, switchLanguage } from "@/core/i18n/languages";
import { canVibrate } from "@/core/platform/vibration";
import { changeSettings, settings } from "@/model/settings";
import { Choice, Switch } from "@/ui/Choice";
import { Dialog } from "@/ui/Dialog";
import { NotifySwitch } from "@/widgets/player/NotifySwitch";
import { LookPicker } from "./LookPicker";

function LanguagePicker(): VNode | null {
  const before = settings.value.language;
  if (languages().length < 2) return null;
  const choose = async (code: string): Promise<void> => {
    // A language that cannot be fetched leaves the choice as it was.
    changeSettings({ language: (await switchLanguage([code])) ? code : before });
  };
  return (
    <Choice
      layout="wide"
      legend={t("language")}
      values={languages()}
      value={language()}
      label={(code) => <bdi lang={code}>{ownName(code)}</bdi>}
      onChange={choose}
    />
  );
}

export function SettingsDialog({ onClose }: { onClose: () => void }): VNode {
  const { theme, sound, vibration, motion } = settings.value;
  return (
    <Dialog title={t("settings")} onClose={onClose}>
      <LanguagePicker />
      <Choice
        legend={t("theme")}
        values={["system", "light", "dark"] as const}
        value={theme}
        label={(each) => t(`theme.${each}`)}
        onChange={(each) => changeSettings({ theme: each })}
      />
      <LookPicker />
      <Switch label={t("sound")} on={sound} onChange={(on) => changeSettings({ sound: on })} />
      {canVibrate() && (
        <Switch label={t("vibration")} on={vibration} onChange={(on) => changeSettings({ vibration: on })} />
      )}
      <Switch label={t("motion")} on={motion} onChange={(on) => changeSettings({ motion: on })} />
      <NotifySwitch />
      <p class="note">{t("keyboard-help")}</p>
    </Dialog>
  );
}
