/** The offline app's service worker, as the page sees it. Its own script is `web/build/sw.js`. */
import { pause } from "./pause";

/** The board and the computer's first reply have the line to themselves for this long. */
const HEAD_START_MS = 1500;
const RETRY_MS = 15_000;

let installing: Promise<void> | undefined;
const kept = new Set<string>();

/** Whether this page is the offline app, and not one that needs its server. */
export function isOfflineApp(): boolean {
  return document.querySelector('link[rel="manifest"]') !== null;
}

async function install(): Promise<void> {
  const workers = navigator.serviceWorker;
  if (!workers.controller) await pause(HEAD_START_MS);
  const takesOver = new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
  // A worker whose files did not all arrive is dropped, so it is asked for until one has taken over.
  while (!workers.controller) {
    const registration = await workers.register("sw.js").catch(() => undefined);
    registration?.active?.postMessage("claim");
    await Promise.race([takesOver, pause(RETRY_MS)]);
  }
}

async function keep(url: string): Promise<void> {
  await installing;
  const isKept = (): Promise<boolean> =>
    fetch(url).then(async (response) => response.ok && !!(await response.blob()));
  while (!(await isKept().catch(() => false))) await pause(RETRY_MS);
}

/** Installs the service worker, and has it keep these files besides those that every player needs. */
export function keepFiles(urls: string[]): void {
  if (!navigator.serviceWorker) return;
  installing ??= install();
  for (const url of urls.filter((url) => !kept.has(url))) {
    kept.add(url);
    void keep(url);
  }
}
