import { useLayoutEffect, useMemo } from "preact/hooks";

/** An object that lasts as long as its component, or until `inputs` change, and is then ended. */
export function useSession<Session extends { end(): void }>(
  make: () => Session,
  inputs: unknown[] = [],
): Session {
  const session = useMemo(make, inputs);
  useLayoutEffect(() => () => session.end(), [session]);
  return session;
}
