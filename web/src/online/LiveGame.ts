import { batch, signal } from "@preact/signals";
import type { GameState, OnlineAction, Order, Refused, ServerMessage, Side } from "../api";
import { type Made, Table } from "../board/table";
import { t } from "../i18n";
import { settings } from "../store/settings";
import { mention } from "../ui/toasts";
import { Line } from "./Line";
import { deleteTicket, stamp, type Ticket } from "./tickets";

/** The game as the server last told it, and when. */
export interface News extends GameState {
  heard: number;
}

/** Whether the game still waits for the same move. */
function isSameTurn(before: GameState, after: GameState): boolean {
  return before.moves.length === after.moves.length && before.takebacks === after.takebacks && !after.outcome;
}

/** Tells the player of a refusal. One that came of a message crossing another needs no words. */
export function mentionRefusal({ why, message }: Refused & { message: string }): void {
  if (why === "stale" || why === "over") return;
  const isKnown = ["already-offered", "not-saved", "too-fast", "crowded"].includes(why);
  mention(isKnown ? t(`online-refused.${why}`) : t("trouble-failed", { cause: message }));
}

/** An online game, as one player or watcher follows it. The player's move shows at once, and is sent until it lands. */
export class LiveGame {
  readonly news = signal<News | null>(null);
  readonly side = signal<Side | null>(null);
  readonly link = signal<"connecting" | "connected" | "no-game">("connecting");
  /** The player's move, until the server has it on disk. */
  readonly unconfirmed = signal<Order | null>(null);
  readonly table = new Table({
    mayMove: (view) => view.turn === this.side.value && !this.news.value?.outcome && !this.unconfirmed.value,
    onMove: (made) => this.move(made),
  });
  private readonly line: Line;
  private turnBegan = 0;

  /** Without a ticket, the game is only watched. */
  constructor(
    readonly id: string,
    private readonly ticket: Ticket | null,
  ) {
    this.line = new Line(`api/games/${encodeURIComponent(id)}/socket`, {
      greeting: () => ({ type: "join", secret: ticket?.secret ?? null, name: settings.peek().name }),
      onMessage: (message) => {
        const heard = performance.now();
        void this.table.inTurn(() => this.hear(message, heard));
      },
      onDrop: () => {
        void this.table.inTurn(() => {
          if (this.link.value === "connected") this.link.value = "connecting";
        });
      },
    });
  }

  /** Gives an order other than a move. */
  order(action: OnlineAction): void {
    const order = this.orderFor(action);
    if (!order || !this.line.send({ type: "order", ...order })) mention(t("trouble-unreachable"));
  }

  /** Joins again, which tells the server the player's name. */
  rejoin(): void {
    this.line.dial();
  }

  close(): void {
    this.line.close();
  }

  private orderFor(action: OnlineAction): Order | null {
    const news = this.news.peek();
    return news && { ply: news.moves.length, takebacks: news.takebacks, ...action };
  }

  private move(made: Made): void {
    const thought = Math.min(Math.round(performance.now() - this.turnBegan), 2 ** 31);
    batch(() => {
      this.table.show(made);
      if (!made.game.pending)
        this.unconfirmed.value = this.orderFor({ do: "move", move: made.move, thought });
    });
    this.sendMove();
  }

  private sendMove(): void {
    const order = this.unconfirmed.peek();
    if (order) this.line.send({ type: "order", ...order });
  }

  private async hear(message: ServerMessage, heard: number): Promise<void> {
    if (message.type === "seat") {
      this.side.value = message.side;
      this.link.value = "connected";
      this.sendMove();
      if (!message.side && this.ticket) await deleteTicket(this.id);
    } else if (message.type === "game") {
      await this.follow({ ...message, heard });
    } else if (message.type === "refused" && message.why === "no-game") {
      this.link.value = "no-game";
      this.close();
      if (!this.ticket?.side) await deleteTicket(this.id);
    } else if (message.type === "refused") {
      mentionRefusal(message);
      const news = this.news.peek();
      if (!news || !this.unconfirmed.peek() || message.why === "stale") return;
      await this.table.load({ rules: news.rules, moves: news.moves });
      this.unconfirmed.value = null;
    }
  }

  private async follow(news: News): Promise<void> {
    const [before, side] = [this.news.peek(), this.side.peek()];
    const isNewTurn = !before || !isSameTurn(before, news);
    if (isNewTurn) {
      this.turnBegan = news.heard;
      const shown = this.table.shown.peek()?.game;
      const isShown = shown && !shown.pending && shown.moves.join() === news.moves.join();
      if (!isShown) await this.table.load({ rules: news.rules, moves: news.moves });
    }
    const { heard: _, ...state } = news;
    // The ticket for a rematch is made here, and must exist before the screen follows it.
    if (side && this.ticket && state.next) await stamp(this.ticket, side, state);
    else if (side && this.ticket) void stamp(this.ticket, side, state);
    batch(() => {
      this.news.value = news;
      if (isNewTurn) this.unconfirmed.value = null;
    });
  }
}
