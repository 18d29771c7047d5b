/** Noticing a new version of the page, and switching to it. */
import { signal } from "@preact/signals";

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
  // Nothing has been done on this page yet, so a version that was waiting starts at once.
  if (registration.waiting && workers.controller) takeOver();
  return () => registration.update();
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
