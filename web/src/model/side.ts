import type { Side } from "@/core/api";

export const SIDES: readonly Side[] = ["white", "black"];

export function other(side: Side): Side {
  return side === "white" ? "black" : "white";
}
