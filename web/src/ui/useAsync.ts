import { useLayoutEffect, useState } from "preact/hooks";
import { report } from "@/core/notices";

/**
 * The latest result of `load`, which runs again when `inputs` change. It is `undefined` until the first, and while
 * `load` gives `false` for nothing to do.
 */
export function useAsync<T>(
  load: (signal: AbortSignal) => Promise<T> | false,
  inputs: unknown[],
): T | undefined {
  const [result, setResult] = useState<{ value: T }>();
  useLayoutEffect(() => {
    const stale = new AbortController();
    const loading = load(stale.signal);
    if (loading) loading.then((value) => stale.signal.aborted || setResult({ value }), report);
    else setResult(undefined);
    return () => stale.abort();
  }, inputs);
  return result?.value;
}
