import type { Rulebook } from "@/core/api";
import { t } from "@/core/i18n";

export function hasHouseRules({ options }: Rulebook): boolean {
  return options.some((option) => option.changed);
}

export function rulesName(rules: Rulebook): string {
  const name = t(`preset-${rules.preset}`);
  return hasHouseRules(rules) ? t("with-house-rules", { name }) : name;
}
