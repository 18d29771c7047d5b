import { batch, signal } from "@preact/signals";
import { call, type GameSpec, type MoveParts, type Point, type Refuted } from "@/core/api";
import { report } from "@/core/notices";
import { pause } from "@/core/platform/pause";
import { BoardController, judgedByCore, type Made } from "@/widgets/board/BoardController";
import { partsIn } from "@/widgets/board/marks";

/** Long enough to see one move before the next. */
const REPLY_MS = 450;
const SHOW_MS = 750;

export interface Question {
  /** The moves that are accepted, each with its reply. `entryFor` says what a key may be. */
  right: Record<string, string | null>;
  /** Moves that are as good, but leave the line. They are taken back, and do not count as wrong. */
  also?: string[];
  /** Whether the other moves are proved worse. A wrong attempt is then played out, and else just taken back. */
  proved: boolean;
  /** The points on which the answer to a wrong attempt lands, where the words for it name them. */
  answersTo?: (move: MoveParts) => Point[] | undefined;
}

export interface WrongAttempt {
  move: MoveParts;
  /** It is still on the board, with the play that answers it. */
  stands: boolean;
  isAsGood?: boolean;
  refuted?: Refuted;
}

/** The entry for a move: its own, else that of its step with any capture, else `*`. */
export function entryFor<T>(entries: Record<string, T>, { text, step }: MoveParts): T | undefined {
  return [text, step, "*"].map((key) => entries[key]).find((entry) => entry !== undefined);
}

/** A position in which someone is to find given moves: a step of a lesson, or a puzzle. */
export class Exercise {
  readonly board: BoardController = new BoardController({
    mayMove: (view) => view.turns.length === this.asked.moves.length && !this.isDone,
    play: judgedByCore((made) => this.judge(made)),
  });
  /** How many questions have been answered. */
  readonly answered = signal(0);
  readonly wrongAttempt = signal<WrongAttempt | null>(null);
  /** How many steps of this question's hint have been asked for. */
  readonly hints = signal(0);
  /** No wrong attempt and no hint so far. */
  readonly isClean = signal(true);
  private readonly ended = new AbortController();

  constructor(
    /** The game in which the next move is asked. */
    public asked: GameSpec,
    readonly questions: Question[],
  ) {
    void this.retry();
  }

  get isDone(): boolean {
    return this.answered.value === this.questions.length;
  }

  /** The right moves from here on, with their replies. */
  get solution(): string[] {
    const pairs = this.questions
      .slice(this.answered.value)
      .map(({ right }) => Object.entries(right)[0] ?? []);
    return pairs.flat().filter((move) => move !== null);
  }

  /** Takes a wrong attempt, or half a move, off the board. */
  async retry(): Promise<void> {
    await this.board.enqueue(async () => {
      await this.board.load(this.asked);
      this.wrongAttempt.value = null;
    });
  }

  hint(): void {
    const shown = this.board.shown.peek();
    const isAstray = shown?.game.pending && !partsIn(shown.view, this.solution[0]);
    if (this.wrongAttempt.peek() || isAstray) void this.retry();
    this.hints.value += 1;
    this.isClean.value = false;
  }

  end(): void {
    this.ended.abort();
    this.wrongAttempt.value = null;
  }

  private async judge(made: Made): Promise<void> {
    const question = this.questions[this.answered.peek()];
    this.wrongAttempt.value = null;
    if (!question || made.game.pending) return this.board.show(made);
    const reply = entryFor(question.right, made.move);
    return reply === undefined ? this.reject(made, question) : this.accept(made, reply);
  }

  private async accept(made: Made, reply: string | null): Promise<void> {
    const game = reply ? { ...made.game, moves: [...made.game.moves, reply] } : made.game;
    const view = reply ? await call("view", game) : made.view;
    if (reply) {
      this.board.show(made);
      await pause(REPLY_MS);
    }
    batch(() => {
      this.asked = game;
      this.answered.value += 1;
      this.hints.value = 0;
      this.board.show({ game, view });
    });
  }

  private async reject(made: Made, { also, proved, answersTo }: Question): Promise<void> {
    const isAsGood = !!also?.includes(made.move.text);
    const stands = proved && !isAsGood;
    batch(() => {
      this.board.show(made);
      this.wrongAttempt.value = { move: made.move, stands, isAsGood };
      this.isClean.value &&= isAsGood;
    });
    if (stands) return void this.refute(made, answersTo?.(made.move) ?? []).catch(report);
    await pause(SHOW_MS);
    await this.board.load(this.asked);
  }

  /** Plays out the answer to a wrong attempt, unless that is taken back first. */
  private async refute({ game, move }: Made, answers: Point[]): Promise<void> {
    const waiting = this.wrongAttempt.peek();
    const request = { game: this.asked, tried: move.text, solution: this.solution, answers };
    const [refuted] = await Promise.all([call("refute", request, this.ended.signal), pause(REPLY_MS)]);
    if (this.wrongAttempt.peek() !== waiting) return;
    const attempt = { move, stands: true, refuted };
    this.wrongAttempt.value = attempt;
    const answer = refuted.refutation.moves;
    for (const ply of answer.keys()) {
      const moves = [...game.moves, ...answer.slice(0, ply + 1)];
      await this.board.enqueue(
        async () => this.wrongAttempt.peek() === attempt && this.board.load({ ...game, moves }),
      );
      await pause(SHOW_MS);
    }
  }
}
