import type { Ladder } from "@/core/api";
import { t } from "@/core/i18n";

/** The player's rating against the computer, or how to get one. */
export function describeRating({ rating, provisional }: Ladder): string {
  return rating === null
    ? t("ladder-rating.none")
    : t(provisional ? "ladder-rating.yours-provisional" : "ladder-rating.yours", { rating });
}
