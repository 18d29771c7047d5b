import { batch, signal } from "@preact/signals";
import { call, type GameSpec, type Illegal, type Point, type View } from "../api";
import { report } from "../ui/toasts";

/** Why the player's last try did nothing. */
export type Refusal = Illegal | { why: "unreadable" | "wait" } | { why: "stuck"; point: Point };

export interface Shown {
  game: GameSpec;
  view: View;
}

/** A legal move, or a step that waits for its capture (then `game.pending` is set), and where it leads. */
export interface Made extends Shown {
  move: string;
}

/** The screen that a table stands in. */
export interface Host {
  /** Whether the person at this screen may move now. */
  mayMove(view: View): boolean;
  /** Takes a move that the core has accepted. The board changes when the host calls `show`. */
  onMove(made: Made): void | Promise<void>;
}

/**
 * Turns taps, drops and typed text into moves, with no DOM. Every try goes to the core, which accepts it or
 * says why not. Inputs wait their turn, so none is lost or judged against a stale board.
 */
export class Table {
  readonly shown = signal<Shown | null>(null);
  readonly selected = signal<Point | null>(null);
  readonly refusal = signal<Refusal | null>(null);
  private queue: Promise<unknown> = Promise.resolve();

  constructor(readonly host: Host) {}

  /** Runs `task` after all earlier inputs. A failure is reported to the player, and gives `undefined`. */
  inTurn<T>(task: () => T | Promise<T>): Promise<T | undefined> {
    const done = this.queue.then(task).catch((error) => void report(error));
    this.queue = done;
    return done;
  }

  show(shown: Shown): void {
    batch(() => {
      this.shown.value = shown;
      this.select(null);
    });
  }

  /** Asks the core for a game's view, and shows it. */
  async load(game: GameSpec): Promise<void> {
    this.show({ game, view: await call("view", game) });
  }

  select(point: Point | null): void {
    this.selected.value = point;
    this.refusal.value = null;
  }

  async tap(point: Point): Promise<void> {
    await this.asPlayer(({ action, pieces, turn, steps, notices }) => {
      const from = this.selected.value;
      if (action === "place" || action === "capture") return this.attempt(point);
      if (pieces[point] !== turn) return this.attempt(from ? `${from}-${point}` : point);
      const free = steps.some((step) => step.from === point);
      const banned = notices.some((notice) => notice.about === "banned" && notice.from === point);
      this.select((free || banned) && point !== from ? point : null);
      return free || banned || this.refuse({ why: "stuck", point });
    });
  }

  async drop(from: Point | null, to: Point): Promise<void> {
    await this.type(from ? `${from}-${to}` : to);
  }

  /** Tries a typed move, and says whether it was accepted. */
  async type(text: string): Promise<boolean> {
    return (await this.asPlayer(() => this.attempt(text))) === true;
  }

  /** Tries a move for whichever side is to move. Call it only from within `inTurn`. */
  async attempt(input: string): Promise<boolean> {
    const game = this.shown.value?.game;
    if (!game) return false;
    const answer = await call("play", { game, input });
    if (answer.is === "refused") return this.refuse(answer.illegal);
    if (answer.is === "unreadable") return this.refuse({ why: "unreadable" });
    const { move, view } = answer;
    const change =
      answer.is === "played" ? { moves: [...game.moves, move], pending: null } : { pending: move };
    await this.host.onMove({ game: { ...game, ...change }, view, move });
    return true;
  }

  private asPlayer(act: (view: View) => boolean | Promise<boolean>): Promise<boolean | undefined> {
    return this.inTurn(() => {
      const view = this.shown.value?.view;
      if (!view || view.ending) return false;
      return this.host.mayMove(view) ? act(view) : this.refuse({ why: "wait" });
    });
  }

  private refuse(refusal: Refusal): false {
    this.refusal.value = refusal;
    return false;
  }
}
