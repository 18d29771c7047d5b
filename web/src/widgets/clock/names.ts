import type { TimeControl } from "@/core/api";
import { t } from "@/core/i18n";

export function timeName(time: TimeControl | null): string {
  return time ? t("clock-named", { ...time }) : t("clock-untimed");
}
