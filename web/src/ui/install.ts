import { signal } from "@preact/signals";

/** Whether this page is the offline app, on an address from which browsers install. */
export const isInstallable: boolean = isSecureContext && !!document.querySelector('link[rel="manifest"]');

/** Opens the browser's own question, where it has one. */
export const installer = signal<(() => Promise<unknown>) | null>(null);

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  installer.value = () => {
    installer.value = null;
    return (event as Event & { prompt(): Promise<unknown> }).prompt();
  };
});
