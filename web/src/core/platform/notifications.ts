/** Notifications from a page that is open in the background. Browsers allow them only over HTTPS. */

export function canNotify(): boolean {
  return isSecureContext && "Notification" in globalThis;
}

/** Asks the browser, and says whether it agrees. */
export async function allowNotifications(): Promise<boolean> {
  return (await Notification.requestPermission()) === "granted";
}

/** Shows a notification that leads to `link`, in place of any earlier one that does. */
export async function notify(title: string, body: string, link: string): Promise<void> {
  if (!canNotify() || Notification.permission !== "granted") return;
  const options = { body, tag: link, icon: "icon.svg", data: link };
  // Phones take them only from a service worker, which tells the page of a tap.
  const worker = await navigator.serviceWorker?.getRegistration();
  if (worker?.active) return worker.showNotification(title, options);
  new Notification(title, options).onclick = () => {
    focus();
    location.hash = link;
  };
}

/** Follows the notifications that are tapped, until `signal` aborts. */
export function followNotifications(signal: AbortSignal): void {
  const follow = ({ data }: MessageEvent): void => {
    if (typeof data?.open === "string") location.hash = data.open;
  };
  navigator.serviceWorker?.addEventListener("message", follow, { signal });
  navigator.serviceWorker?.startMessages();
}
