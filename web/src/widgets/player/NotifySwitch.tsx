import type { VNode } from "preact";
import { hasServer } from "@/core/api/http";
import { t } from "@/core/i18n";
import { warn } from "@/core/notices";
import { allowNotifications, canNotify } from "@/core/platform/notifications";
import { changeSettings, settings } from "@/model/settings";
import { Switch } from "@/ui/Choice";

/** Whether turns and offers are notified. It is there only where the browser can do that. */
export function NotifySwitch(): VNode | null {
  if (!hasServer() || !canNotify()) return null;
  const change = async (on: boolean): Promise<void> => {
    changeSettings({ notify: on });
    if (!on || (await allowNotifications())) return;
    changeSettings({ notify: false });
    warn(t("notify.refused"));
  };
  return <Switch label={t("notify")} note={t("notify.about")} on={settings.value.notify} onChange={change} />;
}
