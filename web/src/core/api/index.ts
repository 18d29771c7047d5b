import { send } from "#transport";
import type { Request, Response } from "./generated";
import { hasServer, sendOnce } from "./http";

export { keepOffline } from "#transport";
export type * from "./generated";

type KeysOf<Union> = Union extends unknown ? keyof Union : never;
type Field<Union, Name extends string> = Union extends Record<Name, infer Value> ? Value : never;

export type CallName = KeysOf<Request>;

/** Asks the Rust core, for as long as that takes. Aborting `signal` stops a search, and rejects the promise. */
export async function call<Name extends CallName>(
  name: Name,
  request: Field<Request, Name>,
  signal?: AbortSignal,
): Promise<Field<Response, Name>> {
  const response = await send(name, JSON.stringify({ [name]: request }), signal);
  return JSON.parse(response)[name];
}

/** Asks the server's tablebase once, where the engine can stand in. `null` if it gives no answer. */
export async function callTablebase<Name extends CallName>(
  name: Name,
  request: Field<Request, Name>,
  signal?: AbortSignal,
): Promise<Field<Response, Name> | null> {
  if (!hasServer()) return null;
  const response = await sendOnce(name, JSON.stringify({ [name]: request }), signal).catch(() => null);
  return response && JSON.parse(response)[name];
}
