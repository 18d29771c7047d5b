/** Waiting for an opponent, which goes on while the player is on other screens. */
import { effect, signal } from "@preact/signals";
import type { Seek, ServerMessage } from "@/core/api";
import { Connection } from "@/core/api/Connection";
import { describeRefusal } from "@/core/api/refusals";
import { t } from "@/core/i18n";
import { mention, ongoing, warn } from "@/core/notices";
import { linkTo, route } from "@/core/router";
import { credentials } from "@/model/player";
import { seekersSecret, ticketFor } from "@/model/seats";

export type Wish = Pick<Seek, "rules" | "time" | "rated" | "challenge">;

export const seeking = signal<"waiting" | "cut-off" | "replaced" | null>(null);

let current: { wish: string; stop: () => void } | undefined;

export function stopSeeking(): void {
  current?.stop();
  current = undefined;
  seeking.value = null;
  ongoing.value = null;
}

/** Leaves the waiting screen for another, so that Back does not seek again. */
function goOn(link: string): void {
  if (route.peek().screen === "pairing") location.replace(link);
  else location.hash = link;
}

function showBanner(): void {
  const [{ screen }, state] = [route.value, seeking.value];
  const id =
    state === "cut-off"
      ? "online-unreachable"
      : screen === "play"
        ? "online-seeking.playing"
        : "online-seeking";
  ongoing.value = state && screen !== "pairing" ? { text: t(id), stop: stopSeeking } : null;
}

async function hear(message: ServerMessage, secret: string): Promise<void> {
  if (message.type === "pong") seeking.value = "waiting";
  if (message.type === "paired") {
    stopSeeking();
    await ticketFor(message.id, secret, message.side);
    goOn(linkTo("online", { id: message.id }));
  }
  if (message.type !== "refused") return;
  if (["not-saved", "too-fast", "crowded"].includes(message.why))
    return mention(describeRefusal(message, message.message));
  stopSeeking();
  if (message.why === "replaced") {
    seeking.value = "replaced";
    return;
  }
  warn(describeRefusal(message, message.message));
  if (route.peek().screen === "pairing") goOn(linkTo("lobby"));
}

/** Waits for a game, in place of any other that is sought, and goes to it when it comes. */
export async function seek(wish: Wish): Promise<void> {
  if (current?.wish === JSON.stringify(wish)) return;
  stopSeeking();
  seeking.value = "waiting";
  const own = { wish: JSON.stringify(wish), stop: effect(showBanner) };
  current = own;
  const [secret, player] = await Promise.all([seekersSecret(), credentials()]);
  if (current !== own) return;
  const connection = new Connection("api/pairing", {
    greeting: () => ({ type: "seek", secret, ...player, ...wish, flexible: true }),
    onMessage: (message) => void hear(message, secret),
    onDrop: () => {
      seeking.value = "cut-off";
    },
    isUrgent: () => false,
  });
  const hideBanner = own.stop;
  own.stop = () => {
    hideBanner();
    connection.close();
  };
}
