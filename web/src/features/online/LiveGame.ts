import { batch, computed, signal } from "@preact/signals";
import {
  type Command,
  call,
  type GameState,
  type OnlineAction,
  type Reaction,
  type ServerMessage,
  type Side,
} from "@/core/api";
import { Connection } from "@/core/api/Connection";
import { describeRefusal } from "@/core/api/refusals";
import { t } from "@/core/i18n";
import { dismiss, mention, warn } from "@/core/notices";
import { Outbox } from "@/core/storage/outbox";
import type { Credentials } from "@/model/player";
import { discardTicket, type Ticket, updateTicket } from "@/model/seats";
import { BoardController, judgedByCore, type Made } from "@/widgets/board/BoardController";

import { fateOf } from "./fate";

/** The game as the server last told it, and when. */
export interface Snapshot extends GameState {
  heard: number;
}

/** Names a turn of the game. A takeback lets a ply come round again. */
function turnOf({ moves, takebacks }: GameState): string {
  return [moves.length, takebacks].join();
}

/** The server skips states, so an offer can come and go unseen. Sending it again gets a plain answer. */
const RESEND_MS = 1000;

/** What a seat is claimed with, besides its ticket. */
export interface Claim extends Credentials {
  /** Whether a new seat goes to the next browser that opens the game, until this one has used it. */
  provisional: boolean;
}

/**
 * An online game, as one player or watcher follows it. What the player does is kept, also across a reload, and
 * sent until the game shows it or its moment has passed. Then they are told.
 */
export class LiveGame {
  readonly snapshot = signal<Snapshot | null>(null);
  readonly side = signal<Side | null>(null);
  readonly link = signal<"connecting" | "connected" | "no-game">("connecting");
  /** The player's commands that the server does not have on disk yet. The first is on its way. */
  readonly unconfirmed = signal<readonly Command[]>([]);
  /** The game that the board was last drawn from, which a slow call may leave behind the snapshot. */
  private readonly drawn = signal<Snapshot | null>(null);
  readonly isBehind = computed(() => {
    const [drawn, snapshot] = [this.drawn.value, this.snapshot.value];
    return !drawn || !snapshot || turnOf(drawn) !== turnOf(snapshot);
  });
  readonly board: BoardController;
  private readonly connection: Connection;
  private readonly outbox: Outbox<readonly Command[]>;
  /** The command that this connection has carried, and for which turn. */
  private sent: { command: Command; turn: string; at: number } | undefined;
  private turnBegan = 0;

  /** Without a ticket, the game is only watched. */
  constructor(
    readonly id: string,
    private readonly ticket: Ticket | null,
    claim?: Claim,
  ) {
    this.board = new BoardController({
      mayMove: (view) =>
        view.turn === this.side.value &&
        !this.snapshot.value?.outcome &&
        !this.isBehind.value &&
        this.unconfirmed.value.every((command) => command.do !== "move" && command.do !== "resign"),
      play: judgedByCore((made) => this.move(made)),
      gameId: id,
    });
    this.outbox = new Outbox(`orders:${id}`);
    if (ticket) this.unconfirmed.value = this.outbox.read() ?? [];
    dismiss(t("online-unsent"));
    this.connection = new Connection(`api/games/${encodeURIComponent(id)}/socket`, {
      greeting: () => {
        this.sent = undefined;
        this.link.value = "connecting";
        return {
          type: "join",
          secret: ticket?.secret ?? null,
          key: null,
          name: null,
          provisional: false,
          ...claim,
        };
      },
      onMessage: (message) => this.hear(message),
      onDrop: () => {
        this.link.value = "connecting";
      },
      isUrgent: () =>
        this.unconfirmed.peek().length > 0 || (!!this.side.peek() && !!this.snapshot.peek()?.clock),
    });
  }

  /** Gives a command other than a move. It follows those that are on their way. */
  give(action: OnlineAction): void {
    const [snapshot, commands] = [this.snapshot.peek(), this.unconfirmed.peek()];
    if (!snapshot || commands.some((command) => command.do === action.do)) return;
    const ply = snapshot.moves.length + commands.filter((command) => command.do === "move").length;
    this.settle([...commands, { ply, takebacks: snapshot.takebacks, ...action }]);
  }

  /** A reaction is not worth sending again, so one that is lost stays lost. */
  react(reaction: Reaction): void {
    this.connection.send({ type: "react", reaction });
  }

  end(): void {
    if (this.unconfirmed.peek().length > 0 && this.link.peek() === "connecting") warn(t("online-unsent"));
    this.connection.close();
  }

  private move(made: Made): void {
    const thought = Math.min(Math.round(performance.now() - this.turnBegan), 2 ** 31);
    const turn = { ply: made.game.moves.length - 1, takebacks: this.drawn.peek()?.takebacks ?? 0 };
    batch(() => {
      this.board.show(made);
      if (made.game.pending) return;
      this.settle([...this.unconfirmed.peek(), { ...turn, do: "move", move: made.move.text, thought }]);
    });
  }

  /** Keeps those of these commands that are still to land, and sends the first. */
  private settle(commands: readonly Command[]): void {
    const [snapshot, side] = [this.snapshot.peek(), this.side.peek()];
    const [command, ...later] = commands;
    this.unconfirmed.value = commands;
    this.outbox.write(command ? commands : null);
    if (!command || !snapshot || !side || this.link.peek() !== "connected") return;
    const fate = fateOf(command, snapshot, side);
    if (fate === "missed" && command.do !== "decline") {
      warn(t(`online-missed.${command.do}`, { move: "move" in command ? command.move : "" }));
      this.redraw();
    }
    if (fate === "due") this.send(command, snapshot);
    else this.settle(later);
  }

  private send(command: Command, snapshot: Snapshot): void {
    if (this.sent?.command === command && this.sent.turn === turnOf(snapshot)) return;
    this.sent = { command, turn: turnOf(snapshot), at: performance.now() };
    this.connection.send({
      type: "order",
      ...command,
      ply: snapshot.moves.length,
      takebacks: snapshot.takebacks,
    });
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
      this.end();
      if (this.ticket) void discardTicket(this.ticket);
    } else if (message.type === "refused" && message.why !== "stale" && message.why !== "over") {
      // Those two mean that a command has crossed some snapshot, which settles it.
      mention(describeRefusal(message, message.message));
      if (!this.sent) return;
      this.settle(this.unconfirmed.peek().filter((command) => command !== this.sent?.command));
      this.redraw();
    }
  }

  private follow(snapshot: Snapshot): void {
    const [before, side] = [this.snapshot.peek(), this.side.peek()];
    const isNewTurn = !before || turnOf(before) !== turnOf(snapshot);
    if (isNewTurn) this.turnBegan = snapshot.heard;
    const { heard: _, ...state } = snapshot;
    if (side && this.ticket) void updateTicket(this.ticket, side, state);
    batch(() => {
      this.snapshot.value = snapshot;
      this.link.value = "connected";
      this.settle(this.unconfirmed.peek());
    });
    if (isNewTurn || !before.outcome !== !snapshot.outcome) this.redraw();
    if (!before) void this.board.recover();
  }

  /** Brings the board to the latest snapshot, with the player's own move if that is on its way. */
  private redraw(): void {
    void this.board.enqueue(async () => {
      const [snapshot, shown] = [this.snapshot.peek(), this.board.shown.peek()?.game];
      if (!snapshot) return;
      const own = this.unconfirmed
        .peek()
        .flatMap((command) =>
          command.do === "move" && command.ply === snapshot.moves.length ? command.move : [],
        );
      const game = { rules: snapshot.rules, moves: [...snapshot.moves, ...own] };
      const isShown = shown && !shown.pending && shown.moves.join() === game.moves.join();
      const view = isShown ? undefined : await call("view", game);
      batch(() => {
        if (view) this.board.show({ game, view });
        this.drawn.value = snapshot;
      });
    });
  }
}
