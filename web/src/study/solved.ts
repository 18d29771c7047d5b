import { call } from "../api";
import { hasServer } from "../api/http";

const known = new Map<string, boolean>();

/** Whether a server with solved tables for these rules answers now. */
async function isSolved(rules: string): Promise<boolean> {
  if (!hasServer) return false;
  try {
    known.set(rules, known.get(rules) ?? (await call("solved", rules)));
  } catch {
    // Without the server, the engine on this device does the work.
  }
  return known.get(rules) ?? false;
}

/** What the tables say, or `null` if there are none or they fail to answer. */
export async function fromTables<T>(rules: string, ask: () => Promise<T>): Promise<T | null> {
  return (await isSolved(rules)) ? ask().catch(() => null) : null;
}
