import { useLayoutEffect, useRef } from "preact/hooks";

/** Listens to the window from the moment that a component is drawn. A plain effect would miss the first frame. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const listening = new AbortController();
    addEventListener(type, (event) => latest.current(event), listening);
    return () => listening.abort();
  }, [type]);
}
