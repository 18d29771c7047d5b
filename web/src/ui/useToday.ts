import { useEffect, useState } from "preact/hooks";

/** A sleeping phone stops timers, so none is set for midnight itself. */
const LOOK_EVERY_MS = 1000;

/** A moment of the local day, which changes when the day does. */
export function useToday(): Date {
  const [today, setToday] = useState(() => new Date());
  useEffect(() => {
    const look = (): unknown => new Date().toDateString() === today.toDateString() || setToday(new Date());
    const timer = setInterval(look, LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, [today]);
  return today;
}
