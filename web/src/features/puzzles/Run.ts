import { computed, signal } from "@preact/signals";
import { saveRun } from "@/model/puzzleProgress";
import { type Puzzle, runOfPuzzles } from "./collection";

export const RUN_MS = 180_000;
export const LIVES = 3;

/** A timed run of ever harder puzzles. It ends with the time, at the third miss, or when none is left. */
export class Run {
  private readonly puzzles = runOfPuzzles();
  /** For each puzzle so far, whether it was solved. */
  readonly answers = signal<boolean[]>([]);
  readonly used = signal(0);
  readonly solved = computed(() => this.answers.value.filter(Boolean).length);
  readonly missed = computed(() => this.puzzles.filter((_, index) => this.answers.value[index] === false));
  /** The one that is asked, until the run is over. */
  readonly puzzle = computed((): Puzzle | undefined =>
    this.used.value < RUN_MS && this.missed.value.length < LIVES
      ? this.puzzles[this.answers.value.length]
      : undefined,
  );

  /** Counts the present puzzle. The score is saved as it grows, so leaving loses none of it. */
  answer(isRight: boolean): void {
    this.answers.value = [...this.answers.peek(), isRight];
    if (isRight) void saveRun(this.solved.peek());
  }
}
