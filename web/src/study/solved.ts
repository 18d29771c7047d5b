import { callTables } from "../api";

const known = new Map<string, boolean>();

/** What the tables say, or `null` if the server has none for these rules or they fail to answer. */
export async function fromTables<T>(rules: string, ask: () => Promise<T | null>): Promise<T | null> {
  const isSolved = known.get(rules) ?? (await callTables("solved", rules));
  if (isSolved !== null) known.set(rules, isSolved);
  return isSolved ? ask() : null;
}
