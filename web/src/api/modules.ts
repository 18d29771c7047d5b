import { download } from "./download";
import { insist } from "./retry";

const PATIENCE_MS = 12_000;
const RELOADED = "merels-reloaded";
/** A second failure this soon after a reload is no passing one. */
const LOOP_MS = 5000;

/**
 * Fetches a part of the page. Browsers remember an import that has failed, so the page is then loaded afresh, as
 * soon as it can be. All that the player has done is saved by then.
 */
export async function loadModule<T>(load: () => Promise<T>): Promise<T> {
  const loading = load();
  const silence = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS));
  try {
    return await Promise.race([loading, silence]);
  } catch (error) {
    if (error && Date.now() - Number(sessionStorage.getItem(RELOADED)) < LOOP_MS) throw error;
    const late = new AbortController();
    loading.then(
      () => late.abort(),
      () => {},
    );
    const reload = (): Promise<never> => {
      sessionStorage.setItem(RELOADED, String(Date.now()));
      location.reload();
      return new Promise(() => {});
    };
    return insist(() => download(`icon.svg?${Date.now()}`), null, late.signal).then(reload, () => loading);
  }
}
