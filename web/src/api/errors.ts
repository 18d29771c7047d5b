/** The core understood the request and turned it down. Asking again will not help. */
export class Refused extends Error {}

/** The core could not be reached. Asking again may help. */
export class Unreachable extends Error {}
