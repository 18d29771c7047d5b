import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { linkTo } from "../shell/router";
import { changeSettings, settings } from "../store/settings";
import { Tool } from "../ui/Tool";

/** Points a first-time visitor to the lessons, once. */
export function LessonOffer(): VNode | null {
  const [shown, show] = useState(!settings.peek().welcomed);
  useEffect(() => {
    if (shown) changeSettings({ welcomed: true });
  }, []);
  return shown ? (
    <p class="offer">
      {t("offer-lessons")} <a href={linkTo("learn")}>{t("offer-lessons.link")}</a>
      <Tool bare icon="close" label={t("offer-lessons.decline")} onClick={() => show(false)} />
    </p>
  ) : null;
}
