import { useLayoutEffect, useState } from "preact/hooks";
import { BadRequest } from "@/core/api/errors";
import { askOnce } from "@/core/api/http";
import { describeRefusal } from "@/core/api/refusals";
import { t } from "@/core/i18n";

const PATIENCE_MS = 10_000;
const RETRY_MS = 2000;

export interface Polled<T> {
  value?: T;
  /** Why it may be out of date or is missing. */
  trouble?: string;
  /** Asks again at once. */
  refresh: () => void;
}

function troubleOf(error: unknown): { trouble: string; isGone: boolean } {
  const refused = error instanceof BadRequest && error.refused;
  if (!refused) return { trouble: t("online-unreachable"), isGone: false };
  return { trouble: describeRefusal(refused, error.message), isGone: refused.why.startsWith("no-") };
}

/** What the server has at `/api/PATH`. While the page is in sight it is asked again, after `pauseMs` of its last answer. */
export function usePolled<T>(path: string | null, pauseMs: (value: T) => number): Polled<T> {
  const [[known, state], setState] = useState<[string | null, Omit<Polled<T>, "refresh">]>([path, {}]);
  const [asked, setAsked] = useState(0);
  const refresh = (): void => setAsked((before) => before + 1);
  useLayoutEffect(() => {
    const stopped = new AbortController();
    let [timer, last]: [ReturnType<typeof setTimeout>?, string?] = [];
    const ask = async (): Promise<void> => {
      let pause = RETRY_MS;
      try {
        const text = await askOnce(`api/${path}`, null, stopped.signal, PATIENCE_MS);
        const value: T = JSON.parse(text);
        if (text !== last) setState([path, { value }]);
        [last, pause] = [text, pauseMs(value)];
      } catch (error) {
        if (stopped.signal.aborted) return;
        const { trouble, isGone } = troubleOf(error);
        setState(([of, { value }]) => [path, { value: isGone || of !== path ? undefined : value, trouble }]);
        last = undefined;
      }
      if (!stopped.signal.aborted) timer = setTimeout(() => document.hidden || ask(), pause);
    };
    if (path) void ask();
    document.addEventListener("visibilitychange", () => document.hidden || refresh(), stopped);
    return () => {
      stopped.abort();
      clearTimeout(timer);
    };
  }, [path, asked]);
  return { ...(known === path && state), refresh };
}
