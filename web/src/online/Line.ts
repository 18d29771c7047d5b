import type { ClientMessage, ServerMessage } from "../api";

const PING_MS = 6000;
const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 4000;

export interface Listener {
  /** The first message on each new connection. */
  greeting(): ClientMessage;
  onMessage(message: ServerMessage): void;
  onDrop(): void;
}

/** A WebSocket to the server that comes back by itself, until it is closed. */
export class Line {
  private socket: WebSocket | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private retryMs = FIRST_RETRY_MS;
  private readonly closed = new AbortController();

  constructor(
    private readonly path: string,
    private readonly listener: Listener,
  ) {
    const hurry = (): unknown => this.socket || this.dial();
    addEventListener("online", hurry, { signal: this.closed.signal });
    document.addEventListener("visibilitychange", hurry, { signal: this.closed.signal });
    this.dial();
  }

  /** Sends a message if there is a connection, and says whether there was. */
  send(message: ClientMessage): boolean {
    const isOpen = this.socket?.readyState === WebSocket.OPEN;
    if (isOpen) this.socket?.send(JSON.stringify(message));
    return isOpen;
  }

  /** Starts a new connection, in place of any other. */
  dial(): void {
    this.hangUp();
    const socket = new WebSocket(new URL(this.path, location.href).href.replace(/^http/, "ws"));
    socket.onopen = () => this.send(this.listener.greeting());
    socket.onclose = () => this.drop();
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const message: ServerMessage = JSON.parse(data);
      if (message.type !== "refused") this.retryMs = FIRST_RETRY_MS;
      this.expectAnswer();
      this.listener.onMessage(message);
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
    this.after(PING_MS, () => {
      this.send({ type: "ping" });
      this.after(PING_MS, () => this.drop());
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
