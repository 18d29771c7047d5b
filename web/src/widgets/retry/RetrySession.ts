import { batch, signal } from "@preact/signals";
import { call, type GameSpec, type Outcome, type Remark } from "@/core/api";
import { BoardController, judgedByCore, type Made } from "@/widgets/board/BoardController";
import { Replay } from "@/widgets/board/Replay";
import { judge } from "@/widgets/coach/judge";
import { outcomeFor } from "@/widgets/evaluation/evaluation";

const OUTCOMES: Outcome[] = ["loss", "draw", "win"];

/** A mistake, set again. */
export interface Problem {
  /** The game just before it. */
  game: GameSpec;
  played: string;
  better: string[];
  /** What is said of the move that was played. */
  remark: Remark | null;
  strength: number;
  /** The outcome to keep, if it is judged by perfect play and not by practical chances. */
  goal?: Outcome;
}

interface Verdict {
  isRight: boolean;
  remark: Remark | null;
}

export type Phase = { is: "asking" | "shown" } | ({ is: "tried"; move: string } & Verdict);

/** The board on which a problem is tried. A wrong attempt is played out to its punishment. */
export class RetrySession {
  readonly phase = signal<Phase>({ is: "asking" });
  readonly replay = new Replay();
  readonly board: BoardController = new BoardController({
    mayMove: (view) => view.turns.length === this.problem.game.moves.length,
    play: judgedByCore((made) => this.consider(made)),
  });
  private readonly ended = new AbortController();
  private isFresh = true;

  constructor(
    private readonly problem: Problem,
    /** Hears once whether the problem was solved at the first try. */
    private readonly onResult: (isClean: boolean) => void,
  ) {
    void this.board.enqueue(() => this.board.load(problem.game));
  }

  end(): void {
    this.ended.abort();
    this.replay.end();
  }

  /** Takes a wrong attempt off the board. */
  again(): void {
    batch(() => {
      this.replay.end();
      this.phase.value = { is: "asking" };
    });
  }

  /** Shows the answer, on a board that has no other move half made. */
  async reveal(): Promise<void> {
    await this.board.enqueue(async () => {
      await this.board.load(this.problem.game);
      this.replay.end();
      this.phase.value = { is: "shown" };
      this.settle(false);
    });
  }

  private settle(isClean: boolean): void {
    if (this.isFresh) this.onResult(isClean);
    this.isFresh = false;
  }

  private async verdictOn({ game: after, move: { text: tried }, view }: Made): Promise<Verdict> {
    const [{ game, played, better, remark, strength, goal }, { signal }] = [this.problem, this.ended];
    if (tried === better[0]) return { isRight: true, remark: null };
    if (tried === played) return { isRight: false, remark };
    if (!goal) {
      const graded = await call("grade", { game, tried, strength }, signal);
      return { isRight: graded.holds, remark: graded.remark };
    }
    const [reviewed] = await judge(after, 1, null, signal);
    const got =
      reviewed && view.last ? outcomeFor(reviewed.judgement.played.prospect, view.last.side) : "loss";
    return { isRight: OUTCOMES.indexOf(got) >= OUTCOMES.indexOf(goal), remark: reviewed?.remark ?? null };
  }

  private async consider(made: Made): Promise<void> {
    const isShown = this.phase.peek().is === "shown";
    this.board.show(made);
    if (!isShown) this.again();
    if (made.game.pending) return;
    const [move, { game }, verdict] = [made.move.text, this.problem, await this.verdictOn(made)];
    this.settle(verdict.isRight);
    if (!verdict.isRight) {
      const view = await call("view", game);
      batch(() => {
        this.board.show({ game, view });
        void this.replay.play(game, [move, ...(verdict.remark?.shown ?? [])], 1);
        this.replay.view.value = made.view;
      });
    }
    this.phase.value = { is: "tried", move, ...verdict };
  }
}
