/** What a browser brings to a game that it opens. */
import { linkTo } from "@/core/router";
import { credentials } from "@/model/player";
import { loadTicket, type Ticket, ticketFor } from "@/model/seats";
import type { Claim } from "./LiveGame";

/** Most previews never see the game's id, which is in the fragment. Those that run the page say what they are. */
const PREVIEWER = /bot\b|preview|externalhit|whatsapp|crawler|spider/i;
/** The browsers inside other apps, which keep their storage from the phone's own. */
const EMBEDDED = /FBAN|FBAV|FB_IAB|Instagram|Line\/|MicroMessenger|KAKAOTALK|Snapchat|musical_ly|; wv\)/;

export interface Arrival {
  /** With none, the game is only watched. */
  ticket: Ticket | null;
  claim?: Claim;
}

/**
 * Finds or makes the ticket for a game. An app's own browser holds a new seat only provisionally, and keeps its secret in
 * the address, so that "Open in browser" takes the seat along whichever address it passes on.
 */
export async function arrive(id: string, brought: string | null, hasAsked: boolean): Promise<Arrival> {
  const isEmbedded = EMBEDDED.test(navigator.userAgent);
  // If storage cannot say whether a seat is held here, a new secret might take the friend's as well.
  const held = await loadTicket(id);
  const joins = hasAsked || (held === null && !PREVIEWER.test(navigator.userAgent));
  const secret = brought && /^\w{22,128}$/.test(brought) ? brought : undefined;
  const ticket = held ?? (joins ? await ticketFor(id, secret) : null);
  const seat = isEmbedded && ticket?.secret;
  const isStillHere = new URLSearchParams(location.hash.split("?")[1]).get("id") === id;
  if ((seat || brought) && isStillHere)
    history.replaceState(history.state, "", linkTo("online", { id, ...(seat && { seat }) }));
  return ticket
    ? { ticket, claim: { ...(await credentials()), provisional: isEmbedded && !held } }
    : { ticket };
}
