/** The core understood the request and turned it down. Asking again will not help. */
export class Refused extends Error {}

/** The core could not be reached. Asking again may help. */
export class Unreachable extends Error {
  constructor(
    /** `other` is an answer from something else, such as a proxy's error page. */
    readonly why: "silence" | "busy" | "other" = "silence",
    /** The HTTP status of that answer. */
    readonly status = 0,
  ) {
    super(`unreachable: ${why}`);
  }
}
