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

/** The ticket for a game. A new one is stored before it is used, so a seat cannot be lost on the way. */
export async function ticketFor(id: string, secret = newSecret(), side: Side | null = null): Promise<Ticket> {
  const fresh = inMemory.get(id) ?? { version: 1, id, secret, side, state: null, updated: Date.now() };
  const ticket = (await updateThing<Ticket>(TICKET_KEY + id, (stored) => stored ?? fresh)) ?? fresh;
  inMemory.set(id, ticket);
  return ticket;
}

export function loadTicket(id: string): Promise<Ticket | undefined> {
  return loadThing<Ticket>(TICKET_KEY + id);
}

/** Notes how a game stands. A rematch is held by the same secret, with the other colour. */
export async function stamp(ticket: Ticket, side: Side, state: GameState): Promise<Ticket> {
  const stamped = await updateThing<Ticket>(TICKET_KEY + ticket.id, (stored = ticket) => {
    const isNews =
      stored.state?.moves.length !== state.moves.length || !stored.state.outcome !== !state.outcome;
    return { ...stored, side, state, updated: isNews ? Date.now() : stored.updated };
  });
  if (state.next) await ticketFor(state.next, ticket.secret, other(side));
  return stamped ?? ticket;
}

export function allTickets(): Promise<Ticket[]> {
  return thingsUnder<Ticket>(TICKET_KEY);
}

export function deleteTicket(id: string): Promise<void> {
  return deleteThing(TICKET_KEY + id);
}

/** The secret for the pairing queue. All tabs share it, so that a player is not paired with themselves. */
export async function seekersSecret(): Promise<string> {
  const fresh = { version: 1, secret: newSecret() };
  return ((await updateThing<typeof fresh>(SEEKER_KEY, (stored) => stored ?? fresh)) ?? fresh).secret;
}
