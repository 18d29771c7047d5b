/** The study on the analysis board. Every change is saved before it is shown. */
import { batch, signal } from "@preact/signals";
import { call, type Study, type View } from "../api";
import { type Made, Table } from "../board/table";
import { t } from "../i18n";
import { linkTo, route } from "../shell/router";
import { mention } from "../ui/toasts";
import { prefer } from "./preferences";
import { type SavedStudy, saveStudy } from "./stored";
import { addMoves, type Cursor, childrenOf, gameAlong, lineThrough, pathTo } from "./tree";

export interface Current {
  study: SavedStudy;
  cursor: Cursor;
}

export const current = signal<Current | null>(null);

export const table = new Table({ mayMove: () => true, onMove });

async function onMove({ game, view, move }: Made): Promise<void> {
  const now = current.peek();
  if (!now || game.pending) return table.show({ game, view });
  const { nodes, cursor } = addMoves({ ...now.study, cursor: now.cursor }, [move], view.movers.slice(-1));
  await show(nodes === now.study.nodes ? now.study : await save({ ...now.study, nodes }), cursor, view);
}

async function save(study: SavedStudy): Promise<SavedStudy> {
  const saved = await saveStudy(study);
  if (saved.id !== study.id) mention(t("study-copied"));
  return saved;
}

async function show(study: SavedStudy, cursor: Cursor, known?: View): Promise<void> {
  const game = gameAlong(study, pathTo(study.nodes, cursor));
  const view = known ?? (await call("view", game));
  batch(() => {
    current.value = { study, cursor };
    table.show({ game, view });
    prefer({ id: study.id, cursor });
  });
  const address = linkTo("analysis", study.revision > 0 ? { study: study.id } : { rules: study.rules });
  if (route.peek().screen === "analysis" && location.hash !== address) {
    history.replaceState(history.state, "", address);
  }
}

/** Puts a study on the board, and saves it first if it is `changed` or new. Call it from within `table.inTurn`. */
export async function open(study: SavedStudy, cursor: Cursor, changed = false): Promise<void> {
  const isNew = study.revision === 0 && (study.nodes.length > 0 || study.start !== null);
  await show(
    changed || isNew ? await save(study) : study,
    cursor !== null && study.nodes[cursor] ? cursor : null,
  );
}

type Edit = Partial<Study> & { cursor?: Cursor };

/** Changes the study or the place in it, after any input that is still waiting. */
export async function edit(change: (now: Current) => Edit | Promise<Edit>): Promise<void> {
  await table.inTurn(async () => {
    const now = current.peek();
    if (!now) return;
    const { cursor = now.cursor, ...fields } = await change(now);
    const changed = Object.entries(fields).some(([name, value]) => now.study[name as keyof Study] !== value);
    await open(changed ? { ...now.study, ...fields } : now.study, cursor, changed);
  });
}

export function goTo(cursor: Cursor): Promise<void> {
  return edit(() => ({ cursor }));
}

/** Goes along the current line. A step back from a move that waits for its capture takes just that back. */
export function step(plies: number): Promise<void> {
  return edit(({ study: { nodes }, cursor }) => {
    if (plies === -1 && table.shown.peek()?.game.pending) return {};
    const line = lineThrough(nodes, cursor);
    return { cursor: line[Math.min(pathTo(nodes, cursor).length + plies, line.length) - 1] ?? null };
  });
}

/** Goes to another move that was tried in place of the current one. */
export function sidestep(by: 1 | -1): Promise<void> {
  return edit(({ study: { nodes }, cursor }) => {
    const siblings = cursor === null ? [] : (childrenOf(nodes).get(nodes[cursor]?.parent ?? null) ?? []);
    return { cursor: siblings.at((siblings.indexOf(cursor ?? 0) + by) % siblings.length) };
  });
}

/** Adds a line of legal moves after `from`, and goes to the last of its first `shown` moves. */
export function playLine(from: Cursor, moves: string[], shown = moves.length): Promise<void> {
  return edit(async ({ study }) => {
    const game = gameAlong(study, pathTo(study.nodes, from));
    const { movers } = await call("view", { ...game, moves: [...game.moves, ...moves] });
    const { nodes, cursor } = addMoves({ ...study, cursor: from }, moves, movers.slice(game.moves.length));
    return { nodes, cursor: pathTo(nodes, cursor)[game.moves.length + shown - 1] };
  });
}
