import { call, type GameSpec } from "@/core/api";
import { linkTo } from "@/core/router";
import { settings } from "@/model/settings";
import { BoardController, judgedByCore, type Made } from "@/widgets/board/BoardController";

/** The explorer's board. Its moves live in the address, and nothing is saved. */
export class ExplorerSession {
  readonly board: BoardController = new BoardController({
    mayMove: () => true,
    play: judgedByCore((made) => this.show(made)),
  });
  private hasEnded = false;

  end(): void {
    this.hasEnded = true;
  }

  /** Shows the moves that an address names. If they cannot be played, the player is told, and the board is empty. */
  async open(query: URLSearchParams): Promise<void> {
    const rules = query.get("rules") ?? settings.peek().choices.rules ?? undefined;
    const moves = (query.get("moves") ?? "").split(" ").filter(Boolean);
    await this.board.enqueue(() => this.load({ rules, moves }));
    if (!this.board.shown.peek()) await this.board.enqueue(() => this.load({ moves: [] }));
  }

  /** Keeps the first `plies` moves; or if that is negative, takes back so many, a half-made one first. */
  async backTo(plies: number): Promise<void> {
    await this.board.enqueue(() => {
      const { rules, moves = [], pending } = this.board.shown.peek()?.game ?? {};
      return this.load({ rules, moves: pending && plies < 0 ? moves : moves.slice(0, plies) });
    });
  }

  /** Plays a whole move from the position of `game`, in place of any half-made one. */
  async play({ rules, moves }: GameSpec, move: string): Promise<void> {
    await this.board.enqueue(() => this.load({ rules, moves: [...moves, move] }));
  }

  private async load(game: GameSpec): Promise<void> {
    const view = await call("view", game);
    this.show({ game: { ...game, rules: view.rules.text }, view });
  }

  private show({ game, view }: Omit<Made, "move">): void {
    this.board.show({ game, view });
    const address = linkTo("explorer", { rules: view.rules.text, moves: game.moves.join(" ") });
    if (!this.hasEnded && location.hash.startsWith(linkTo("explorer")))
      history.replaceState(null, "", address);
  }
}
