import { send } from "#transport";
import type { Request, Response } from "./generated";

export type * from "./generated";

type KeysOf<Union> = Union extends unknown ? keyof Union : never;
type Field<Union, Name extends string> = Union extends Record<Name, infer Value> ? Value : never;

export type CallName = KeysOf<Request>;

/** Asks the Rust core. Aborting `signal` stops a search, and rejects the promise. */
export async function call<Name extends CallName>(
  name: Name,
  request: Field<Request, Name>,
  signal?: AbortSignal,
): Promise<Field<Response, Name>> {
  const response = await send(name, JSON.stringify({ [name]: request }), signal);
  return JSON.parse(response)[name];
}
