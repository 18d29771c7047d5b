import { useEffect, useState } from "preact/hooks";
import { report } from "./toasts";

/** The latest result of `load`, which runs again when `inputs` change. Until the first, `undefined`. */
export function useAsync<T>(load: (signal: AbortSignal) => Promise<T>, inputs: unknown[]): T | undefined {
  const [result, setResult] = useState<{ value: T }>();
  useEffect(() => {
    const stale = new AbortController();
    load(stale.signal).then((value) => stale.signal.aborted || setResult({ value }), report);
    return () => stale.abort();
  }, inputs);
  return result?.value;
}
