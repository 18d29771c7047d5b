/** Links that hold a whole record. */
import { call, type Tradition } from "@/core/api";
import { t } from "@/core/i18n";
import { Trouble } from "@/core/notices";
import { addressOf } from "@/core/router";

export async function linkFor(record: string, game: Tradition): Promise<string> {
  return addressOf(game, "analysis", { share: await call("pack", record) });
}

/** The query of a link to the analysis board in a text, at whatever address that Merels is. */
export function linkIn(text: string): URLSearchParams | null {
  const query = /^[^[{]*?#\/analysis\?([^\s<>"]*[^\s<>".,;:!?)])/.exec(text)?.[1];
  return query ? new URLSearchParams(query) : null;
}

export async function unpack(share: string): Promise<string> {
  const unpacked = await call("unpack", share);
  if (typeof unpacked === "string") throw new Trouble(t(`link-${unpacked}`));
  return unpacked.record;
}
