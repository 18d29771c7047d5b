/** The server's refusals, in the player's words. */
import { t } from "@/core/i18n";
import { Trouble } from "@/core/notices";
import type { Refused } from ".";
import { BadRequest, Unreachable } from "./errors";

/** Those that a player can meet in the page. Any other is told in the server's own words. */
const KNOWN = [
  "already-entered",
  "already-offered",
  "barred",
  "crowded",
  "no-challenge",
  "no-link",
  "no-name",
  "no-pairing",
  "no-player",
  "no-tournament",
  "not-host",
  "not-now",
  "not-organiser",
  "not-saved",
  "removed",
  "too-fast",
  "too-few",
  "too-late",
  "unfinished",
] as const;

export function describeRefusal(refused: Refused, message: string): string {
  if (refused.why === "limit") return t(`online-limit.${refused.of}`, { most: refused.most });
  const known = KNOWN.find((each) => each === refused.why);
  return known ? t(`online-refused.${known}`) : t("trouble-failed", { cause: message });
}

/** Throws a request's failure on, as a sentence for the player where there is one. */
export function explain(error: unknown): never {
  if (error instanceof Unreachable) throw new Trouble(t("online-unreachable.not-done"));
  if (error instanceof BadRequest && error.refused)
    throw new Trouble(describeRefusal(error.refused, error.message));
  throw error;
}
