import { signal } from "@preact/signals";
import { isOfflineApp } from "./serviceWorker";

/** Opens the browser's own question, where it has one. */
export const installer = signal<(() => Promise<unknown>) | null>(null);

/** Whether this page is the offline app, on an address from which browsers install. */
export function isInstallable(): boolean {
  return isSecureContext && isOfflineApp();
}

/** Safari on an iPhone or iPad never asks, and says by `standalone` whether the app is on the home screen. */
export function isInstalledByHand(): boolean {
  return isInstallable() && (navigator as { standalone?: boolean }).standalone === false;
}

/** Keeps the browser's offer to install for a better moment. */
export function holdInstallOffer(): void {
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    installer.value = () => {
      installer.value = null;
      return (event as Event & { prompt(): Promise<unknown> }).prompt();
    };
  });
}
