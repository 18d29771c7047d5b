/** This browser's seats in online games. */
import type { GameState, Side } from "../api";
import { other } from "../board/geometry";
import { deleteThing, loadThing, thingsUnder, updateThing } from "../store/db";

const TICKET_KEY = "online:";
const SEEKER_KEY = "online-seeker";

/** A seat as it is stored. A change to this shape needs a new version. */
export interface Ticket {
  version: 1;
  id: string;
  secret: string;
  /** `null` until the server has given the seat. */
  side: Side | null;
  /** The game as last seen, for the list of games. */
  state: GameState | null;
  updated: number;
}

/** Holds the seats while the page is open, should storage fail. */
const inMemory = new Map<string, Ticket>();

function newSecret(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(5)), (part) =>
    part.toString(36).padStart(7, "0"),
  ).join("");
}

/** Makes a ticket for a game, unless there is one. It is stored before it is used, so a seat cannot be lost on the way. */
export async function ticketFor(id: string, secret = newSecret(), side: Side | null = null): Promise<Ticket> {
  const fresh = inMemory.get(id) ?? { version: 1, id, secret, side, state: null, updated: Date.now() };
  inMemory.set(id, fresh);
  const ticket = (await updateThing<Ticket>(TICKET_KEY + id, (stored) => stored ?? fresh)) ?? fresh;
  inMemory.set(id, ticket);
  return ticket;
}

/** The ticket for a game; `null` if there is none, and `undefined` if storage cannot say. */
export async function loadTicket(id: string): Promise<Ticket | null | undefined> {
  const stored = await loadThing<Ticket>(TICKET_KEY + id);
  if (stored) inMemory.set(id, stored);
  return inMemory.get(id) ?? stored;
}

/** Notes how a game stands. A rematch is held by the same secret, with the other colour. */
export async function stamp(ticket: Ticket, side: Side, state: GameState): Promise<void> {
  // The screen follows a rematch at once, and must find its ticket.
  const next = state.next && ticketFor(state.next, ticket.secret, other(side));
  await updateThing<Ticket>(TICKET_KEY + ticket.id, (stored = ticket) => {
    if (stored.secret !== ticket.secret && stored.side) return stored;
    const isNews =
      stored.state?.moves.length !== state.moves.length || !stored.state.outcome !== !state.outcome;
    return { ...ticket, side, state, updated: isNews ? Date.now() : stored.updated };
  });
  await next;
}

/** Forgets a ticket that has won no seat. One that has ever held a seat goes only when its player says so. */
export function discardTicket({ id, secret }: Ticket): Promise<void> {
  return deleteThing<Ticket>(TICKET_KEY + id, (stored) => stored.secret !== secret || !!stored.side);
}

export function allTickets(): Promise<Ticket[]> {
  return thingsUnder<Ticket>(TICKET_KEY);
}

export function deleteTicket(id: string): Promise<void> {
  inMemory.delete(id);
  return deleteThing(TICKET_KEY + id);
}

/** The secret for the pairing queue. All tabs share it, so that a player is not paired with themselves. */
export async function seekersSecret(): Promise<string> {
  const fresh = { version: 1, secret: newSecret() };
  return ((await updateThing<typeof fresh>(SEEKER_KEY, (stored) => stored ?? fresh)) ?? fresh).secret;
}
