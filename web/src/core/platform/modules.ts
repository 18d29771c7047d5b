import { download } from "@/core/api/download";
import { insist } from "@/core/api/retry";
import { Slot } from "@/core/storage/slot";

const PATIENCE_MS = 12_000;
const RELOADS = new Slot("sessionStorage", "merels-reloaded");
/** So many reloads within this time mean that the failure is no passing one. */
const LOOP = { reloads: 4, ms: 20_000 };

function recentReloads(): number[] {
  const times = (RELOADS.read() ?? []) as number[];
  return times.filter((time) => Date.now() - time < LOOP.ms);
}

/**
 * Fetches a part of the page. Browsers remember an import that has failed, and a new version may have taken
 * the part away. So the page is then loaded afresh, as soon as it can be. All that the player has done is saved.
 */
export async function loadModule<T>(load: () => Promise<T>): Promise<T> {
  const loading = load();
  const silence = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS));
  try {
    return await Promise.race([loading, silence]);
  } catch (error) {
    if (error && recentReloads().length >= LOOP.reloads) throw error;
    const late = new AbortController();
    loading.then(
      () => late.abort(),
      () => {},
    );
    const reload = (): Promise<never> => {
      if (!RELOADS.write([...recentReloads(), Date.now()])) throw error;
      location.reload();
      return new Promise(() => {});
    };
    return insist(() => download(`icon.svg?${Date.now()}`), null, late.signal).then(reload, () => loading);
  }
}
