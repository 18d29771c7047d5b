/** Noticing a new version of the page, and switching to it. */
import { signal } from "@preact/signals";
import { pause } from "./pause";

/** How long the page's own files and icons are given to arrive, and then a new worker to take over. */
const SETTLING_MS = 500;
const SWITCHING_MS = 3000;

/** Switches to the new version, once there is one. All that the player has done is saved, so this only reloads. */
export const update = signal<(() => void) | null>(null);

export const isUpdatePutOff = signal(false);

const reload = (): void => location.reload();

/** The service worker fetches a new version whole, and then waits to be told to take over. */
async function watchWorker(workers: ServiceWorkerContainer): Promise<() => unknown> {
  let [isOld, hasAsked] = [!!workers.controller, false];
  workers.addEventListener("controllerchange", () => {
    if (hasAsked) reload();
    else if (isOld) update.value = reload;
    isOld = true;
  });
  const registration = await workers.ready;
  const takeOver = (): void => {
    hasAsked = true;
    registration.waiting?.postMessage("skip-waiting");
  };
  const watch = (): void =>
    registration.installing?.addEventListener("statechange", () => {
      if (registration.waiting && workers.controller) update.value = takeOver;
    });
  registration.addEventListener("updatefound", watch);
  watch();
  if (registration.waiting && workers.controller) update.value = takeOver;
  return () => registration.update();
}

/**
 * Switches at once to a version that was waiting when the page opened. The page must fetch nothing meanwhile: Chromium
 * puts the switch off for half a minute if a request reaches the old worker just as that is told to stop.
 */
export async function startWaitingVersion(): Promise<void> {
  const workers: ServiceWorkerContainer | undefined = navigator.serviceWorker;
  const waiting = workers?.controller && (await workers.getRegistration())?.waiting;
  if (!waiting) return;
  await pause(SETTLING_MS);
  workers.addEventListener("controllerchange", reload);
  waiting.postMessage("skip-waiting");
  await pause(SWITCHING_MS);
  workers.removeEventListener("controllerchange", reload);
}

/** With no service worker, the server's page names another script once the server has been replaced. */
async function askServer(): Promise<void> {
  const script = document.querySelector('script[type="module"]')?.getAttribute("src") ?? "";
  const page = await (await fetch("./", { cache: "no-store" })).text();
  if (page.includes('name="merels-server"') && !page.includes(script)) update.value = reload;
}

/** Looks for a new version whenever the page comes back into sight or online. */
export function watchForUpdates(isOfflineApp: boolean): void {
  const workers = isOfflineApp ? navigator.serviceWorker : undefined;
  const checker = workers ? watchWorker(workers) : Promise.resolve(askServer);
  const check = (): unknown => document.hidden || checker.then((look) => look()).catch(() => {});
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
}
