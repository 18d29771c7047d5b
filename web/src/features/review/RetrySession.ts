import { signal } from "@preact/signals";
import type { GameSpec, Judgement, Reviewed } from "@/core/api";
import { BoardController, judgedByCore, type Made } from "@/widgets/board/BoardController";
import { partsIn } from "@/widgets/board/marks";
import { judge } from "@/widgets/coach/judge";
import { outcomeFor } from "@/widgets/evaluation/evaluation";
import type { FoundMistake } from "./useReview";

const OUTCOMES = ["loss", "draw", "win"];

export type Phase = { is: "asking" | "shown" } | { is: "right" | "wrong"; move: string; reviewed: Reviewed };

/** Whether an attempt keeps what the position held. */
function keeps({ played }: Judgement, { side, best }: Judgement): boolean {
  const [got, held] = [played, best].map(({ prospect }) => OUTCOMES.indexOf(outcomeFor(prospect, side)));
  return played.moves[0] === best.moves[0] || (got ?? 0) >= (held ?? 0);
}

/** One mistake, set again as a problem. */
export class RetrySession {
  readonly phase = signal<Phase>({ is: "asking" });
  readonly board: BoardController = new BoardController({
    mayMove: (view) => view.turns.length === this.game.moves.length,
    play: judgedByCore((made) => this.consider(made)),
  });
  private readonly ended = new AbortController();

  constructor(
    /** The game just before the mistake. */
    private readonly game: GameSpec,
    private readonly found: FoundMistake,
  ) {
    void this.board.enqueue(() => this.board.load(game));
  }

  end(): void {
    this.ended.abort();
  }

  /** Shows the answer, on a board that has no other move half made. */
  async reveal(): Promise<void> {
    await this.board.enqueue(async () => {
      const view = this.board.shown.peek()?.view;
      if (view && !partsIn(view, this.found.mistake.better[0])) await this.board.load(this.game);
      this.phase.value = { is: "shown" };
    });
  }

  private async consider(made: Made): Promise<void> {
    this.board.show(made);
    this.phase.value = { is: "asking" };
    if (made.game.pending) return;
    const [move, { judgement }] = [made.move.text, this.found];
    const isRepeat = move === judgement.played.moves[0];
    const [reviewed = this.found] = isRepeat ? [] : await judge(made.game, 1, null, this.ended.signal);
    const isRight = !isRepeat && keeps(reviewed.judgement, judgement);
    if (!isRight) await this.board.load(this.game);
    this.phase.value = { is: isRight ? "right" : "wrong", move, reviewed };
  }
}
