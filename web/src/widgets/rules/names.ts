import type { Rulebook } from "@/core/api";
import { t } from "@/core/i18n";

export function rulesName({ preset, options }: Rulebook): string {
  const name = t(`preset-${preset}`);
  return options.some((option) => option.changed) ? t("with-house-rules", { name }) : name;
}
