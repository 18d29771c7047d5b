import { batch, signal } from "@preact/signals";
import { call, type GameSpec, type Point, type Refutation } from "../api";
import { type Made, Table } from "../board/table";
import { pause } from "../ui/pause";
import { report } from "../ui/toasts";

/** Long enough to see one move before the next. */
const REPLY_MS = 450;
const SHOW_MS = 750;

export interface Turn {
  /** The moves that are accepted, each with its reply. `entryFor` says what a key may be. */
  right: Record<string, string | null>;
  /** Whether the other moves are proved worse. A wrong try is then played out, and else just taken back. */
  proved: boolean;
  /** The points on which the answer to a wrong try lands, where the words for that try name them. */
  answersTo?: (move: string) => Point[] | undefined;
}

export interface Slip {
  move: string;
  /** The try is still on the board, with the play that answers it. */
  stands: boolean;
  refutation?: Refutation;
}

/** The entry for a move: its own, else that of its step with any capture, else `*`. */
export function entryFor<T>(entries: Record<string, T>, move: string): T | undefined {
  return [move, move.replace(/x.*/, ""), "*"].map((key) => entries[key]).find((entry) => entry !== undefined);
}

/** A position in which someone is to find given moves: a step of a lesson, or a puzzle. */
export class Exercise {
  readonly table: Table = new Table({
    mayMove: (view) => view.movers.length === this.asked.moves.length && !this.isDone,
    onMove: (made) => this.judge(made),
  });
  /** How many turns have been answered. */
  readonly answered = signal(0);
  readonly slip = signal<Slip | null>(null);
  /** How many steps of this turn's hint have been asked for. */
  readonly hints = signal(0);
  /** No wrong try and no hint so far. */
  readonly isClean = signal(true);

  constructor(
    /** The game in which the next move is asked. */
    public asked: GameSpec,
    readonly turns: Turn[],
  ) {
    void this.retry();
  }

  get isDone(): boolean {
    return this.answered.value === this.turns.length;
  }

  /** The right moves from here on, with their replies. */
  get solution(): string[] {
    const pairs = this.turns.slice(this.answered.value).map(({ right }) => Object.entries(right)[0] ?? []);
    return pairs.flat().filter((move) => move !== null);
  }

  /** Takes a wrong try, or half a move, off the board. */
  async retry(): Promise<void> {
    await this.table.inTurn(async () => {
      await this.table.load(this.asked);
      this.slip.value = null;
    });
  }

  hint(): void {
    const pending = this.table.shown.peek()?.game.pending;
    if (this.slip.peek() || (pending && !this.solution[0]?.startsWith(pending))) void this.retry();
    this.hints.value += 1;
    this.isClean.value = false;
  }

  private async judge(made: Made): Promise<void> {
    const turn = this.turns[this.answered.peek()];
    this.slip.value = null;
    if (!turn || made.game.pending) return this.table.show(made);
    const reply = entryFor(turn.right, made.move);
    return reply === undefined ? this.reject(made, turn) : this.accept(made, reply);
  }

  private async accept(made: Made, reply: string | null): Promise<void> {
    const game = reply ? { ...made.game, moves: [...made.game.moves, reply] } : made.game;
    const view = reply ? await call("view", game) : made.view;
    if (reply) {
      this.table.show(made);
      await pause(REPLY_MS);
    }
    batch(() => {
      this.asked = game;
      this.answered.value += 1;
      this.hints.value = 0;
      this.table.show({ game, view });
    });
  }

  private async reject(made: Made, { proved, answersTo }: Turn): Promise<void> {
    batch(() => {
      this.table.show(made);
      this.slip.value = { move: made.move, stands: proved };
      this.isClean.value = false;
    });
    if (proved) return void this.refute(made, answersTo?.(made.move) ?? []).catch(report);
    await pause(SHOW_MS);
    await this.table.load(this.asked);
  }

  /** Plays out the answer to a wrong try, unless the try is taken back first. */
  private async refute({ game, move }: Made, answers: Point[]): Promise<void> {
    const waiting = this.slip.peek();
    const asking = call("refute", { game: this.asked, tried: move, solution: this.solution, answers });
    const [refutation] = await Promise.all([asking, pause(REPLY_MS)]);
    if (this.slip.peek() !== waiting) return;
    const slip = { move, stands: true, refutation };
    this.slip.value = slip;
    for (const ply of refutation.moves.keys()) {
      const moves = [...game.moves, ...refutation.moves.slice(0, ply + 1)];
      await this.table.inTurn(async () => this.slip.peek() === slip && this.table.load({ ...game, moves }));
      await pause(SHOW_MS);
    }
  }
}
