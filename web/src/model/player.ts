/** Who this browser is on its server: a key that it has made up, and the player whom the server knows by it. */
import { signal } from "@preact/signals";
import * as v from "valibot";
import type { Me } from "@/core/api";
import { askOnce, askServer } from "@/core/api/http";
import { explain } from "@/core/api/refusals";
import { newSecret } from "@/core/platform/random";
import { Collection, type Kind } from "@/core/storage/Collection";
import { changeSettings, settings } from "./settings";
import { id, readerOf } from "./shapes";

/** A command that is not answered in this time is reported, and may be given again. */
const PATIENCE_MS = 10_000;

const SCHEMA = v.object({
  version: v.literal(1),
  key: id,
  /** Whether the server has been seen to know a name for it. From then on the name is the server's to say. */
  named: v.boolean(),
});
type Identity = v.InferOutput<typeof SCHEMA>;

export const PLAYER: Kind<Identity> = {
  store: "things",
  key: "player",
  read: readerOf(SCHEMA),
  merge: (brought, here) => (here.named ? here : brought),
};

const identities = new Collection(PLAYER);

/** This browser's player, as the server last told. */
export const me = signal<Me | null>(null);
/** Whether this browser may rename and bar players, and remove tournaments. */
export const isHost = signal(false);
/** Rises whenever the key stands for someone else, so that the server must be told afresh who is here. */
export const identityChanges = signal(0);

export interface Credentials {
  key: string;
  /** For a player whom the server has yet to meet. */
  name: string | null;
}

const credentialsOf = ({ key, named }: Identity): Credentials => ({
  key,
  name: named ? null : settings.peek().name,
});

/** `null` until this browser has played online. */
export async function storedCredentials(): Promise<Credentials | null> {
  const stored = await identities.get();
  return stored ? credentialsOf(stored) : null;
}

export async function credentials(): Promise<Credentials> {
  const fresh: Identity = { version: 1, key: newSecret(), named: false };
  const identity = await identities.update("", (stored) => stored ?? fresh);
  if (identity.key === fresh.key) identityChanges.value += 1;
  return credentialsOf(identity);
}

/** Takes note of what the server says of this browser's player. */
export function recognise(player: Me): void {
  const isNews = player.name !== me.peek()?.name;
  me.value = player;
  if (!player.name || !isNews) return;
  changeSettings({ name: player.name });
  void identities.update("", (stored) => ({ version: 1, key: stored?.key ?? newSecret(), named: true }));
}

/** For when the player has been deleted. */
export async function forgetPlayer(): Promise<void> {
  await identities.delete("");
  changeSettings({ name: "" });
  me.value = null;
  identityChanges.value += 1;
}

/** Gives the server a command as this browser's player, once. A failure is a sentence for the player. */
export async function command<Answer>(path: string, request: object): Promise<Answer> {
  const { key } = await credentials();
  return JSON.parse(
    await askOnce(`api/${path}`, JSON.stringify({ key, ...request }), undefined, PATIENCE_MS).catch(explain),
  );
}

/** Makes this the player's name, unless it is that already. It is sent until it arrives, or `signal` aborts. */
export async function rename(name: string, signal?: AbortSignal): Promise<void> {
  if (name.trim() === me.peek()?.name) return;
  const { key } = await credentials();
  await askServer("api/me", JSON.stringify({ key, do: "rename", name }), signal).catch(explain);
}
