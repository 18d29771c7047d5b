/** How this tab shows the analysis board. It lasts across a reload, and leaves other tabs alone. */
import * as v from "valibot";
import { Slot } from "@/core/storage/slot";

const SLOT = new Slot("sessionStorage", "merels-study-1");

const SCHEMA = v.object({
  tab: v.picklist(["moves", "review"]),
  engine: v.boolean(),
  /** Whether each move's evaluation is drawn on the board. */
  worths: v.boolean(),
  /** The study that was shown last, and where. */
  id: v.optional(v.string()),
  gameId: v.optional(v.string()),
  cursor: v.optional(v.nullable(v.number())),
});
export type Preferences = v.InferOutput<typeof SCHEMA>;

export function loadPreferences(): Preferences {
  return v.parse(v.fallback(SCHEMA, { tab: "moves", engine: true, worths: true }), SLOT.read());
}

export function savePreferences(preferences: Preferences): void {
  SLOT.write(preferences);
}
