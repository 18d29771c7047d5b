import { batch, signal } from "@preact/signals";
import { call, type GameSpec, type Illegal, type Point, type View } from "../api";
import { outage } from "../api/retry";
import { t } from "../i18n";
import { Outbox } from "../store/outbox";
import { report, warn } from "../ui/toasts";

/** Why the player's last try did nothing. */
export type Refusal = Illegal | { why: "unreadable" | "wait" | "blind" } | { why: "stuck"; point: Point };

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
  /** The game's id, if a try that a reload cuts short is to be made again. */
  gameId?(): string | undefined;
}

/** A try that the core has not answered, and the moment of the game at which it was made. */
interface Unanswered {
  input: string;
  plies: number;
  moment: string;
}

function momentOf({ moves, pending }: GameSpec): string {
  return [moves.length, moves.at(-1), pending].join();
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
  private tasks = 0;

  constructor(readonly host: Host) {}

  /** Runs `task` after all earlier inputs. A failure is reported to the player, and gives `undefined`. */
  inTurn<T>(task: () => T | Promise<T>): Promise<T | undefined> {
    this.tasks += 1;
    const done = this.queue
      .then(task)
      .catch((error) => void report(error))
      .finally(() => {
        this.tasks -= 1;
      });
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
      if (action === "place" || action === "capture") return this.playersTry(point);
      if (pieces[point] !== turn) return this.playersTry(from ? `${from}-${point}` : point);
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
    return (await this.asPlayer(() => this.playersTry(text))) === true;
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

  /** Makes the try that a reload cut short, or says that it is too late. Call it only from within `inTurn`. */
  async recover(): Promise<void> {
    const [lost, shown] = [this.outbox()?.read(), this.shown.peek()];
    if (!lost || !shown) return;
    this.outbox()?.write(null);
    const { game, view } = shown;
    const isDue = momentOf(game) === lost.moment && !view.ending && this.host.mayMove(view);
    if (isDue) await this.playersTry(lost.input);
    else if (game.moves.length <= lost.plies && !game.pending)
      warn(t("trouble-move-lost", { move: lost.input }));
  }

  private outbox(): Outbox<Unanswered> | undefined {
    const id = this.host.gameId?.();
    return id ? new Outbox(`try:${id}`) : undefined;
  }

  private async playersTry(input: string): Promise<boolean> {
    const [outbox, game] = [this.outbox(), this.shown.peek()?.game];
    if (game) outbox?.write({ input, plies: game.moves.length, moment: momentOf(game) });
    return this.attempt(input).finally(() => outbox?.write(null));
  }

  /** Input that has waited out an outage was meant for a board that has changed since, so it is dropped. */
  private asPlayer(act: (view: View) => boolean | Promise<boolean>): Promise<boolean | undefined> {
    const isBehind = this.tasks > 0;
    let isBlind = false;
    const stopWatching = outage.subscribe((cut) => {
      isBlind ||= isBehind && !!cut;
    });
    return this.inTurn(() => {
      stopWatching();
      if (isBlind) return this.refuse({ why: "blind" });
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
