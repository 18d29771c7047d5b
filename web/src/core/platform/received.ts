/** Records that the system hands to the installed app: a file that is opened with it, or one that is shared to it. */
import { signal } from "@preact/signals";
import { report } from "@/core/notices";
import { go } from "@/core/router";

interface LaunchQueue {
  setConsumer(consumer: (launch: { files: { getFile(): Promise<File> }[] }) => void): void;
}

/** The service worker leaves what was shared in this cache. */
const INBOX = "merels-inbox";

/** A record that waits for the analysis board. */
export const received = signal<File | null>(null);

function receive(file: File): void {
  received.value = file;
  go("analysis");
}

async function takeShared(): Promise<void> {
  history.replaceState(null, "", location.pathname + location.hash);
  const shared = await (await caches.match("shared", { cacheName: INBOX }))?.blob();
  await caches.delete(INBOX);
  if (shared) receive(new File([shared], "shared.pgn"));
}

export function receiveRecords(): void {
  const { launchQueue } = window as { launchQueue?: LaunchQueue };
  launchQueue?.setConsumer(({ files }) => files[0]?.getFile().then(receive, report));
  if (location.search === "?shared") takeShared().catch(report);
}
