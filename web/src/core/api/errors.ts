import type { Refused } from "./generated";

/** The core understood the request and turned it down. Asking again will not help. */
export class BadRequest extends Error {
  constructor(
    message: string,
    /** The protocol's code for that, if it has one. */
    readonly refused?: Refused,
  ) {
    super(message);
  }
}

/** The core could not be reached. Asking again may help. */
export class Unreachable extends Error {
  constructor(
    /** `other` is an answer from something else, such as a proxy's error page. `engine` is a part not yet fetched. */
    readonly why: "silence" | "busy" | "other" | "engine" = "silence",
    /** The HTTP status of that answer. */
    readonly status = 0,
  ) {
    super(`unreachable: ${why}`);
  }
}
