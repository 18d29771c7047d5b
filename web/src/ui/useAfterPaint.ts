import { useEffect, useState } from "preact/hooks";

/** `value` as it was at the last paint. What is drawn from this leaves the first frame to the board. */
export function useAfterPaint<T>(value: T, inputs: unknown[]): T {
  const [painted, setPainted] = useState(value);
  useEffect(() => setPainted(value), inputs);
  return painted;
}
