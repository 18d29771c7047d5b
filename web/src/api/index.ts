import type { Request, Response } from "./generated";
import { send } from "./http";

export type * from "./generated";

type KeysOf<Union> = Union extends unknown ? keyof Union : never;
type Field<Union, Name extends string> = Union extends Record<Name, infer Value> ? Value : never;

/** Asks the Rust core. Aborting `signal` stops a search, and rejects the promise. */
export async function call<Name extends KeysOf<Request>>(
  name: Name,
  request: Field<Request, Name>,
  signal?: AbortSignal,
): Promise<Field<Response, Name>> {
  const response = await send(name, JSON.stringify({ [name]: request }), signal);
  return JSON.parse(response)[name];
}
