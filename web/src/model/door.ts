/** Whether the server is open to its local network, as the browser on its own computer sees it. */
import { signal } from "@preact/signals";
import type { DoorCommand, DoorState } from "@/core/api";
import { askOnce } from "@/core/api/http";
import { explain } from "@/core/api/refusals";

/** `null` for anyone else. */
export const door = signal<DoorState | null>(null);

/** Gives a command, or only asks. */
export async function workDoor(command?: DoorCommand): Promise<void> {
  door.value = JSON.parse(await askOnce("api/club", JSON.stringify({ command })).catch(explain));
}

/** One of this page's addresses, as others on the network reach it. */
export function forOthers(url: string): string {
  const address = door.value?.addresses[0];
  return address ? url.replace(`${location.origin}/`, address) : url;
}
