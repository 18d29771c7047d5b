import type { Challenge } from "@/core/api";
import { linkTo } from "@/core/router";

/** The address that seeks a game on these terms, or accepts a challenge to one. */
export function pairingLink(
  { rules, time, rated }: Pick<Challenge, "rules" | "time" | "rated">,
  challenge?: string,
): string {
  return linkTo("pairing", {
    ...(rules && { rules }),
    ...(time && { time: `${time.minutes}+${time.increment}` }),
    ...(rated && { rated: "1" }),
    ...(challenge && { challenge }),
  });
}
