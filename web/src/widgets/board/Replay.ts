import { signal } from "@preact/signals";
import { call, type GameSpec, type View } from "@/core/api";
import { report } from "@/core/notices";
import { pause } from "@/core/platform/pause";

/** Long enough to see one move before the next. */
const STEP_MS = 900;

/** Plays a line out for the eye, and changes no game. */
export class Replay {
  /** The position that the line has reached. It stays at the line's end until `end` is called. */
  readonly view = signal<View | null>(null);
  private playing = new AbortController();

  /** Shows `moves` after those of `game`, one by one. The first `made` of them stand from the start. */
  async play(game: GameSpec, moves: string[], made = 0): Promise<void> {
    this.end();
    const { signal } = this.playing;
    try {
      for (let count = Math.max(made, 1); count <= moves.length; count++) {
        const along = { ...game, moves: [...game.moves, ...moves.slice(0, count)], pending: null };
        const [view] = await Promise.all([call("view", along, signal), count > made && pause(STEP_MS)]);
        if (signal.aborted) return;
        this.view.value = view;
      }
    } catch (error) {
      report(error);
    }
  }

  /** What a `Board` shows in place of its own position. A tap goes back to that. */
  get shown(): { view: View; onTap: () => void } | undefined {
    const view = this.view.value;
    return view ? { view, onTap: () => this.end() } : undefined;
  }

  end(): void {
    this.playing.abort();
    this.playing = new AbortController();
    this.view.value = null;
  }
}
