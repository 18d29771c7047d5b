/** The study on the analysis board. Every change is saved before it is shown. */
import { batch, signal } from "@preact/signals";
import { call, type Study, type View } from "../api";
import { type Made, Table } from "../board/table";
import { t } from "../i18n";
import { linkTo, route } from "../shell/router";
import { mention } from "../ui/toasts";
import { prefer } from "./preferences";
import { type SavedStudy, saveStudy, withNodes } from "./stored";
import { addMoves, type Cursor, childrenOf, gameAlong, lineThrough, pathTo } from "./tree";

export interface Current {
  study: SavedStudy;
  cursor: Cursor;
  /** The game on this device that the study shows, until it has a change of its own to save. */
  gameId?: string;
}

export const current = signal<Current | null>(null);

export const table = new Table({ mayMove: () => true, onMove });

async function onMove({ game, view, move }: Made): Promise<void> {
  const now = current.peek();
  if (!now || game.pending) return table.show({ game, view });
  const { study } = now;
  const sides = view.movers.slice(-1);
  const { nodes, cursor } = addMoves({ ...study, cursor: now.cursor }, [move], sides, !!study.result);
  const kept = nodes === study.nodes ? now : { study: await save(withNodes(study, nodes)) };
  await open({ ...kept, cursor }, view);
}

async function save(study: SavedStudy): Promise<SavedStudy> {
  const saved = await saveStudy(study);
  if (saved.id !== study.id) mention(t("study-copied"));
  return saved;
}

/** Puts a study on the board, which saves nothing. Call it from within `table.inTurn`. */
export async function open({ study, cursor: asked, gameId }: Current, known?: View): Promise<void> {
  const cursor = asked !== null && study.nodes[asked] ? asked : null;
  const game = gameAlong(study, pathTo(study.nodes, cursor));
  const view = known ?? (await call("view", game));
  batch(() => {
    current.value = { study, cursor, gameId };
    table.show({ game, view });
    prefer({ id: study.id, cursor, gameId });
  });
  const stored: Record<string, string> = study.revision > 0 ? { study: study.id } : { rules: study.rules };
  const address = linkTo("analysis", gameId ? { game: gameId } : stored);
  if (
    route.peek().screen === "analysis" &&
    (location.hash !== address || history.state?.study !== study.id)
  ) {
    history.replaceState({ ...history.state, study: study.id }, "", address);
  }
}

type Edit = Partial<Study> & { cursor?: Cursor };

/** Changes the study or the place in it, after any input that is still waiting. */
export async function edit(change: (now: Current) => Edit | Promise<Edit>): Promise<void> {
  await table.inTurn(async () => {
    const now = current.peek();
    if (!now) return;
    const { cursor = now.cursor, nodes = now.study.nodes, ...fields } = await change(now);
    const grown = nodes === now.study.nodes ? now.study : withNodes(now.study, nodes);
    const isChanged = Object.entries(fields).some(([name, value]) => grown[name as keyof Study] !== value);
    const study = isChanged
      ? { ...grown, ...fields, ...("result" in fields && { played: undefined }) }
      : grown;
    await open(study === now.study ? { ...now, cursor } : { study: await save(study), cursor });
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
    const sides = movers.slice(game.moves.length);
    const { nodes, cursor } = addMoves({ ...study, cursor: from }, moves, sides, !!study.result);
    return { nodes, cursor: pathTo(nodes, cursor)[game.moves.length + shown - 1] };
  });
}
