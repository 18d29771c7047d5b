import { useEffect, useState } from "preact/hooks";

const TICK_MS = 100;

/** The milliseconds since `moment`, kept up to date while `running`. */
export function useElapsed(moment: number, running: boolean): number {
  const [, tick] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => tick(performance.now()), TICK_MS);
    return () => clearInterval(timer);
  }, [running]);
  return performance.now() - moment;
}
