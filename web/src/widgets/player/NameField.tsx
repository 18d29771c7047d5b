import type { VNode } from "preact";
import { t } from "@/core/i18n";
import { changeSettings, settings } from "@/model/settings";

/** The name that others see in online games. */
export function NameField(): VNode {
  return (
    <label class="labelled">
      {t("your-name")}
      <input
        class="field"
        value={settings.value.name}
        placeholder={t("your-name.optional")}
        maxLength={24}
        autocomplete="nickname"
        onInput={(event) => changeSettings({ name: event.currentTarget.value })}
      />
    </label>
  );
}
