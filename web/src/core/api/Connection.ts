import type { ClientMessage, ServerMessage } from ".";

/** How long a quiet connection is trusted: at leisure, and while the listener is in a hurry. */
const QUIET_MS = { calm: 6000, urgent: 1500 };
/** How long an answer may take. That grows with each connection that gets none, for a line that is only slow. */
const PATIENCE_MS = { first: 2500, longest: 15_000 };
const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 2000;

export interface Listener {
  /** The first message on each new connection. */
  greeting(): ClientMessage;
  onMessage(message: ServerMessage): void;
  onDrop(): void;
  /** Whether a dead connection would now cost the player something, as it does while a clock runs. */
  isUrgent(): boolean;
}

/** A WebSocket to the server that comes back by itself, until it is closed. */
export class Connection {
  private socket: WebSocket | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private retryMs = FIRST_RETRY_MS;
  private patienceMs = PATIENCE_MS.first;
  private awaitsAnswer = false;
  private readonly closed = new AbortController();

  constructor(
    private readonly path: string,
    private readonly listener: Listener,
  ) {
    const hurry = (): unknown => (this.socket ? this.send({ type: "ping" }) : this.dial());
    addEventListener("online", hurry, { signal: this.closed.signal });
    document.addEventListener("visibilitychange", hurry, { signal: this.closed.signal });
    this.dial();
  }

  /** Sends a message if there is a connection, and says whether there was. */
  send(message: ClientMessage): boolean {
    const isOpen = this.socket?.readyState === WebSocket.OPEN;
    if (!isOpen) return false;
    this.socket?.send(JSON.stringify(message));
    // Waiting for an opponent has no answer of its own, so it is followed by a ping.
    if (message.type === "seek") this.send({ type: "ping" });
    else if (!this.awaitsAnswer) this.expectAnswer();
    return true;
  }

  /** Starts a new connection, in place of any other. */
  dial(): void {
    this.hangUp();
    const socket = new WebSocket(new URL(this.path, location.href).href.replace(/^http/, "ws"));
    socket.onopen = () => {
      this.expectAnswer();
      this.send(this.listener.greeting());
    };
    socket.onclose = () => this.drop();
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const message: ServerMessage = JSON.parse(data);
      if (message.type !== "refused") this.retryMs = FIRST_RETRY_MS;
      this.patienceMs = Math.max(PATIENCE_MS.first, 0.9 * this.patienceMs);
      this.awaitsAnswer = false;
      this.listener.onMessage(message);
      if (this.socket !== socket || this.awaitsAnswer) return;
      this.after(QUIET_MS[this.listener.isUrgent() ? "urgent" : "calm"], () => this.send({ type: "ping" }));
    };
    this.socket = socket;
    this.expectAnswer();
  }

  close(): void {
    this.closed.abort();
    this.hangUp();
  }

  /** A phone that changes networks leaves a socket that looks open, so silence is put to the test. */
  private expectAnswer(): void {
    this.awaitsAnswer = true;
    this.after(this.patienceMs, () => {
      this.patienceMs = Math.min(1.3 * this.patienceMs, PATIENCE_MS.longest);
      this.drop();
    });
  }

  private drop(): void {
    this.hangUp();
    this.after(this.retryMs * (0.5 + Math.random() / 2), () => this.dial());
    this.retryMs = Math.min(2 * this.retryMs, LONGEST_RETRY_MS);
    this.listener.onDrop();
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    if (this.socket) Object.assign(this.socket, { onopen: null, onclose: null, onmessage: null }).close();
    this.socket = undefined;
  }

  private after(ms: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, ms);
  }
}
