import { batch, signal } from "@preact/signals";
import type { BadInput, Input, LocalAction } from "@/core/api";
import { t } from "@/core/i18n";
import { mention } from "@/core/notices";
import { act, type Refereed, referee } from "@/model/game/act";
import { momentOf, type SavedGame, specOf } from "@/model/game/schema";
import { loadGame, onSavedElsewhere, revised, saveClock, saveGame } from "@/model/game/store";
import { BoardController } from "@/widgets/board/BoardController";

/** A game on the Play screen. The core referees every action, and each change is saved. */
export class PlaySession {
  readonly state;
  /** What the side whose clock runs has used of its turn. It changes too often to live in `state`. */
  readonly timeUsed = signal(0);
  readonly board: BoardController;
  private readonly ended = new AbortController();

  constructor(first: Refereed) {
    this.state = signal(first);
    this.board = new BoardController({
      mayMove: ({ turn }) => !this.state.value.game.outcome && turn !== first.game.computer?.side,
      play: (input) => this.playersMove(input),
      gameId: first.game.id,
    });
    this.show(first);
    void this.board.recover();
    onSavedElsewhere(first.game.id, () => this.catchUp(), this.ended.signal);
  }

  end(): void {
    this.ended.abort();
    if (this.timeUsed.peek() > 0) this.saveClock();
  }

  /** Does something, after any input that is still waiting. With `moment`, only if the game has not moved on since. */
  async do(action: LocalAction, moment?: string): Promise<void> {
    await this.board.enqueue(async () => {
      if (this.ended.signal.aborted || (moment && moment !== momentOf(this.game()))) return;
      const done = await act(this.game(), action);
      if (!done || "why" in done) return;
      const game = revised(done.game);
      const kept = await saveGame(game);
      if (kept === game) this.show({ ...done, game });
      else await this.giveWay(kept, typeof action === "string");
    });
  }

  markHelped(): void {
    void this.board.enqueue(async () => {
      if (this.game().helped) return;
      const game = revised({ ...this.game(), helped: true });
      const kept = await saveGame(game);
      if (kept === game) this.state.value = { ...this.state.peek(), game };
      else await this.giveWay(kept, false);
    });
  }

  saveClock(): void {
    void saveClock(this.game());
  }

  /** The game with its clock up to date. */
  private game(): SavedGame {
    const { game } = this.state.peek();
    return game.clock ? { ...game, clock: { ...game.clock, used: Math.round(this.timeUsed.peek()) } } : game;
  }

  /** The move is shown at once, since a save that has begun outlasts the page. */
  private async playersMove(move: Input): Promise<BadInput | null> {
    const done = await act(this.game(), { move });
    if (!done || "why" in done) return done;
    const game = revised(done.game);
    const saving = saveGame(game);
    this.show({ ...done, game });
    const kept = await saving;
    if (kept !== game) await this.giveWay(kept, true);
    return null;
  }

  /** Shows the game as another tab has saved it. */
  private async giveWay(theirs: SavedGame, saysSo: boolean): Promise<void> {
    this.show(await referee(theirs));
    if (saysSo) mention(t("trouble-other-tab"));
  }

  private catchUp(): void {
    void this.board.enqueue(async () => {
      const stored = await loadGame(this.game().id);
      if (stored && stored.revision > this.game().revision) await this.giveWay(stored, false);
    });
  }

  private show(state: Refereed): void {
    batch(() => {
      this.state.value = state;
      this.timeUsed.value = 0;
      this.board.show({ game: specOf(state.game), view: state.view });
    });
  }
}
