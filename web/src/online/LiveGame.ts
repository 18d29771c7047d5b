import { batch, computed, signal } from "@preact/signals";
import {
  call,
  type GameState,
  type OnlineAction,
  type Order,
  type Refused,
  type ServerMessage,
  type Side,
} from "../api";
import { type Made, Table } from "../board/table";
import { t } from "../i18n";
import { Outbox } from "../store/outbox";
import { settings } from "../store/settings";
import { mention, warn } from "../ui/toasts";
import { fateOf } from "./fate";
import { Line } from "./Line";
import { discardTicket, stamp, type Ticket } from "./tickets";

/** The game as the server last told it, and when. */
export interface News extends GameState {
  heard: number;
}

/** Names a turn of the game. A takeback lets a ply come round again. */
function turnOf({ moves, takebacks }: GameState): string {
  return [moves.length, takebacks].join();
}

/** The server skips states, so an offer can come and go unseen. Sending it again gets a plain answer. */
const RESEND_MS = 1000;
const KNOWN_REFUSALS = ["already-offered", "not-saved", "too-fast", "crowded", "not-now"];

/** Tells the player of a refusal. */
export function mentionRefusal({ why, message }: Refused & { message: string }): void {
  mention(
    KNOWN_REFUSALS.includes(why) ? t(`online-refused.${why}`) : t("trouble-failed", { cause: message }),
  );
}

/**
 * An online game, as one player or watcher follows it. What the player does is kept, also across a reload, and
 * sent until the game shows it or its moment has passed. Then they are told.
 */
export class LiveGame {
  readonly news = signal<News | null>(null);
  readonly side = signal<Side | null>(null);
  readonly link = signal<"connecting" | "connected" | "no-game">("connecting");
  /** The player's orders that the server does not have on disk yet. The first is on its way. */
  readonly unconfirmed = signal<readonly Order[]>([]);
  /** The game that the board was last drawn from, which a slow call may leave behind the news. */
  private readonly drawn = signal<News | null>(null);
  readonly isBehind = computed(() => {
    const [drawn, news] = [this.drawn.value, this.news.value];
    return !drawn || !news || turnOf(drawn) !== turnOf(news);
  });
  readonly table: Table = new Table({
    mayMove: (view) =>
      view.turn === this.side.value &&
      !this.news.value?.outcome &&
      !this.isBehind.value &&
      this.unconfirmed.value.every((order) => order.do !== "move" && order.do !== "resign"),
    onMove: (made) => this.move(made),
    gameId: () => this.id,
  });
  private readonly line: Line;
  private readonly outbox: Outbox<readonly Order[]>;
  /** The order that this connection has carried, and for which turn. */
  private sent: { order: Order; turn: string; at: number } | undefined;
  private turnBegan = 0;

  /** Without a ticket, the game is only watched. */
  constructor(
    readonly id: string,
    private readonly ticket: Ticket | null,
  ) {
    this.outbox = new Outbox(`orders:${id}`);
    if (ticket) this.unconfirmed.value = this.outbox.read() ?? [];
    this.line = new Line(`api/games/${encodeURIComponent(id)}/socket`, {
      greeting: () => {
        this.sent = undefined;
        this.link.value = "connecting";
        return { type: "join", secret: ticket?.secret ?? null, name: settings.peek().name };
      },
      onMessage: (message) => this.hear(message),
      onDrop: () => {
        this.link.value = "connecting";
      },
      isUrgent: () => this.unconfirmed.peek().length > 0 || (!!this.side.peek() && !!this.news.peek()?.clock),
    });
  }

  /** Gives an order other than a move. It follows those that are on their way. */
  order(action: OnlineAction): void {
    const [news, orders] = [this.news.peek(), this.unconfirmed.peek()];
    if (!news || orders.some((order) => order.do === action.do)) return;
    const ply = news.moves.length + orders.filter((order) => order.do === "move").length;
    this.settle([...orders, { ply, takebacks: news.takebacks, ...action }]);
  }

  /** Joins again, which tells the server the player's name. */
  rejoin(): void {
    this.line.dial();
  }

  close(): void {
    if (this.unconfirmed.peek().length > 0 && this.link.peek() === "connecting") warn(t("online-unsent"));
    this.line.close();
  }

  private move(made: Made): void {
    const thought = Math.min(Math.round(performance.now() - this.turnBegan), 2 ** 31);
    const turn = { ply: made.game.moves.length - 1, takebacks: this.drawn.peek()?.takebacks ?? 0 };
    batch(() => {
      this.table.show(made);
      if (made.game.pending) return;
      this.settle([...this.unconfirmed.peek(), { ...turn, do: "move", move: made.move, thought }]);
    });
  }

  /** Keeps those of these orders that are still to land, and sends the first. */
  private settle(orders: readonly Order[]): void {
    const [news, side] = [this.news.peek(), this.side.peek()];
    const [order, ...later] = orders;
    this.unconfirmed.value = orders;
    this.outbox.write(order ? orders : null);
    if (!order || !news || !side || this.link.peek() !== "connected") return;
    const fate = fateOf(order, news, side);
    if (fate === "missed") {
      warn(t(`online-missed.${order.do}`, { move: "move" in order ? order.move : "" }));
      this.redraw();
    }
    if (fate === "due") this.send(order, news);
    else this.settle(later);
  }

  private send(order: Order, news: News): void {
    if (this.sent?.order === order && this.sent.turn === turnOf(news)) return;
    this.sent = { order, turn: turnOf(news), at: performance.now() };
    this.line.send({ type: "order", ...order, ply: news.moves.length, takebacks: news.takebacks });
  }

  private hear(message: ServerMessage): void {
    if (message.type === "seat") {
      this.side.value = message.side;
      if (!message.side && this.ticket) void discardTicket(this.ticket);
    } else if (message.type === "pong" && this.sent && performance.now() - this.sent.at > RESEND_MS) {
      this.sent = undefined;
      this.settle(this.unconfirmed.peek());
    } else if (message.type === "game") {
      this.follow({ ...message, heard: performance.now() });
    } else if (message.type === "refused" && message.why === "no-game") {
      this.link.value = "no-game";
      this.close();
      if (this.ticket) void discardTicket(this.ticket);
    } else if (message.type === "refused" && message.why !== "stale" && message.why !== "over") {
      // Those two mean that an order has crossed some news, which settles it.
      mentionRefusal(message);
      if (!this.sent) return;
      this.settle(this.unconfirmed.peek().filter((order) => order !== this.sent?.order));
      this.redraw();
    }
  }

  private follow(news: News): void {
    const [before, side] = [this.news.peek(), this.side.peek()];
    const isNewTurn = !before || turnOf(before) !== turnOf(news);
    if (isNewTurn) this.turnBegan = news.heard;
    const { heard: _, ...state } = news;
    if (side && this.ticket) void stamp(this.ticket, side, state);
    batch(() => {
      this.news.value = news;
      this.link.value = "connected";
      this.settle(this.unconfirmed.peek());
    });
    if (isNewTurn || !before.outcome !== !news.outcome) this.redraw();
    if (!before) void this.table.inTurn(() => this.table.recover());
  }

  /** Brings the board to the latest news, with the player's own move if that is on its way. */
  private redraw(): void {
    void this.table.inTurn(async () => {
      const [news, shown] = [this.news.peek(), this.table.shown.peek()?.game];
      if (!news) return;
      const own = this.unconfirmed
        .peek()
        .flatMap((order) => (order.do === "move" && order.ply === news.moves.length ? order.move : []));
      const game = { rules: news.rules, moves: [...news.moves, ...own] };
      const isShown = shown && !shown.pending && shown.moves.join() === game.moves.join();
      const view = isShown ? undefined : await call("view", game);
      batch(() => {
        if (view) this.table.show({ game, view });
        this.drawn.value = news;
      });
    });
  }
}
