import type { CallName } from ".";

export type Lane = "tap" | "search" | "tables";

/** Where each call runs in the offline app, as `crates/api/src/lib.rs` has it. Any other is a search. */
const LANES: Partial<Record<CallName, Lane>> = {
  view: "tap",
  play: "tap",
  rules: "tap",
  threats: "tap",
  explain: "tap",
  import: "tap",
  export: "tap",
  arrange: "tap",
  solved: "tables",
  perfect: "tables",
  prove: "tables",
  reviewSolved: "tables",
};

export function laneOf(name: CallName): Lane {
  return LANES[name] ?? "search";
}
