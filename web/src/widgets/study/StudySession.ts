import { batch, signal } from "@preact/signals";
import { call, type Study, type StudyNode, type Turn, type View } from "@/core/api";
import { t } from "@/core/i18n";
import { mention } from "@/core/notices";
import { linkTo } from "@/core/router";
import { askedFor, type FoundStudy, lastShown } from "@/model/study/address";
import { loadPreferences, type Preferences, savePreferences } from "@/model/study/preferences";
import { type SavedStudy, withNodes } from "@/model/study/schema";
import { saveStudy } from "@/model/study/store";
import { addMoves, type Cursor, childrenOf, gameAlong, lineThrough, pathTo } from "@/model/study/tree";
import { BoardController, judgedByCore, type Made } from "@/widgets/board/BoardController";

/** A study, and the place in it that the board shows. */
export interface OpenStudy extends FoundStudy {
  cursor: Cursor;
  /** Who made each move of its tree, and that move's number. */
  turns: Turn[];
}

type Edit = Partial<Study> & { cursor?: Cursor };

function haveOneShape(nodes: StudyNode[], others: StudyNode[]): boolean {
  const isAlike = ({ parent, side }: StudyNode, at: number): boolean =>
    others[at]?.parent === parent && others[at].side === side;
  return nodes === others || (nodes.length === others.length && nodes.every(isAlike));
}

/** A study on the analysis board. Changes wait their turn, and each is saved before it is shown. Looking saves nothing. */
export class StudySession {
  readonly open = signal<OpenStudy | null>(null);
  readonly preferences = signal<Preferences>(loadPreferences());
  readonly board: BoardController = new BoardController({
    mayMove: () => true,
    play: judgedByCore((made) => this.add(made)),
  });
  private hasEnded = false;

  end(): void {
    this.hasEnded = true;
  }

  prefer(change: Partial<Preferences>): void {
    this.preferences.value = { ...this.preferences.peek(), ...change };
    savePreferences(this.preferences.peek());
  }

  /** Opens the study that an address asks for; else the one shown last, or an empty board. */
  async openAddress(query: URLSearchParams): Promise<void> {
    const shownHere: unknown = history.state?.study;
    const asked = await this.board.enqueue(() => askedFor(query));
    await this.board.enqueue(async () => {
      const found = asked ?? (await lastShown(this.preferences.peek()));
      const { id, cursor = null } = this.preferences.peek();
      const arrives = !!asked && !query.has("study") && shownHere !== asked.study.id;
      if (arrives) this.prefer({ tab: query.has("review") ? "review" : "moves" });
      const line = lineThrough(found.study.nodes, null);
      const ply = query.has("ply") ? Math.min(Number(query.get("ply")), line.length) : line.length;
      await this.show(found, !arrives && id === found.study.id ? cursor : (line[ply - 1] ?? null));
    });
  }

  /** Opens a study at the end of its main line. */
  async openStudy(load: () => SavedStudy | Promise<SavedStudy>): Promise<void> {
    await this.board.enqueue(async () => {
      const study = await load();
      await this.show({ study }, lineThrough(study.nodes, null).at(-1) ?? null);
    });
  }

  /** Changes the study, or the place in it. */
  async edit(change: (now: OpenStudy) => Edit | Promise<Edit>): Promise<void> {
    await this.board.enqueue(async () => {
      const now = this.open.peek();
      if (!now) return;
      const { cursor = now.cursor, nodes = now.study.nodes, ...fields } = await change(now);
      const grown = nodes === now.study.nodes ? now.study : withNodes(now.study, nodes);
      const isChanged = Object.entries(fields).some(([name, value]) => grown[name as keyof Study] !== value);
      const study = isChanged
        ? { ...grown, ...fields, ...("result" in fields && { played: undefined }) }
        : grown;
      await (study === now.study ? this.show(now, cursor) : this.saveAndShow(study, cursor));
    });
  }

  goTo(cursor: Cursor): Promise<void> {
    return this.edit(() => ({ cursor }));
  }

  /** Goes along the current line. A step back from a move that waits for its capture takes just that back. */
  step(plies: number): Promise<void> {
    return this.edit(({ study: { nodes }, cursor }) => {
      if (plies === -1 && this.board.shown.peek()?.game.pending) return {};
      const line = lineThrough(nodes, cursor);
      return { cursor: line[Math.min(pathTo(nodes, cursor).length + plies, line.length) - 1] ?? null };
    });
  }

  /** Goes to another move that was tried in place of the current one. */
  sidestep(by: 1 | -1): Promise<void> {
    return this.edit(({ study: { nodes }, cursor }) => {
      const siblings = cursor === null ? [] : (childrenOf(nodes).get(nodes[cursor]?.parent ?? null) ?? []);
      return { cursor: siblings.at((siblings.indexOf(cursor ?? 0) + by) % siblings.length) };
    });
  }

  /** Adds a line of legal moves after `from`, and goes to the last of its first `shown` moves. */
  playLine(from: Cursor, moves: string[], shown = moves.length): Promise<void> {
    return this.edit(async ({ study }) => {
      const game = gameAlong(study, pathTo(study.nodes, from));
      const { turns } = await call("view", { ...game, moves: [...game.moves, ...moves] });
      const sides = turns.slice(game.moves.length).map(({ side }) => side);
      const { nodes, cursor } = addMoves({ ...study, cursor: from }, moves, sides, !!study.result);
      return { nodes, cursor: pathTo(nodes, cursor)[game.moves.length + shown - 1] };
    });
  }

  private async add({ game, view, move }: Made): Promise<void> {
    const now = this.open.peek();
    if (!now || game.pending || !view.last) return this.board.show({ game, view });
    const { study } = now;
    const { nodes, cursor } = addMoves(
      { ...study, cursor: now.cursor },
      [move.text],
      [view.last.side],
      !!study.result,
    );
    if (nodes === study.nodes) await this.show(now, cursor, view);
    else await this.saveAndShow(withNodes(study, nodes), cursor, view);
  }

  /** A copy is announced only once the address is the copy's, so that a reload finds it. */
  private async saveAndShow(changed: SavedStudy, cursor: Cursor, known?: View): Promise<void> {
    const study = await saveStudy(changed);
    await this.show({ study }, cursor, known);
    if (study.id !== changed.id) mention(t("study-copied"));
  }

  private turnsOf(nodes: StudyNode[]): Turn[] | Promise<Turn[]> {
    const before = this.open.peek();
    if (before && haveOneShape(before.study.nodes, nodes)) return before.turns;
    return call(
      "turns",
      nodes.map(({ parent, side }) => [parent, side]),
    );
  }

  private async show({ study, gameId }: FoundStudy, asked: Cursor, known?: View): Promise<void> {
    const cursor = asked !== null && study.nodes[asked] ? asked : null;
    const game = gameAlong(study, pathTo(study.nodes, cursor));
    const [view, turns] = await Promise.all([known ?? call("view", game), this.turnsOf(study.nodes)]);
    batch(() => {
      this.open.value = { study, gameId, cursor, turns };
      this.board.show({ game, view });
      this.prefer({ id: study.id, cursor, gameId });
    });
    const stored: Record<string, string> = study.revision > 0 ? { study: study.id } : { rules: study.rules };
    const address = linkTo("analysis", gameId ? { game: gameId } : stored);
    const isHere = !this.hasEnded && location.hash.startsWith(linkTo("analysis"));
    if (isHere && (location.hash !== address || history.state?.study !== study.id)) {
      history.replaceState({ study: study.id }, "", address);
    }
  }
}
