/** Which study an address asks for. docs/study.md lists the forms. */
import { call, type GameResult, type GameSpec, type Study } from "../api";
import { t, wordsOf } from "../i18n";
import { playerName } from "../play/names";
import type { SavedGame } from "../play/savedGame";
import { markAnalysed } from "../play/session";
import { loadGame } from "../store/games";
import { settings } from "../store/settings";
import { warn } from "../ui/toasts";
import { unpack } from "./link";
import { prefer, preferences } from "./preferences";
import { type Current, current, open, table } from "./session";
import { allStudies, createStudy, emptyStudy, loadStudy, type SavedStudy, saveStudy } from "./stored";
import { addMoves, endAt, lineThrough } from "./tree";

type Found = Omit<Current, "cursor">;

const RESULTS: GameResult[] = ["1-0", "0-1", "1/2-1/2"];

/** `study` with these moves as its main line. */
async function withGame(study: Study, game: GameSpec): Promise<Study> {
  const { movers } = await call("view", game);
  return { ...study, nodes: endAt(addMoves({ ...study, cursor: null }, game.moves, movers)) };
}

async function tagsOf(game: SavedGame): Promise<Study["tags"]> {
  const { preset } = await call("rules", game.rules);
  const name = (side: "white" | "black"): string => {
    const { name, detail } = playerName(game, side, preset);
    if (!game.computer) return wordsOf(preset)(side);
    return game.computer.side === side ? (detail ?? name) : name;
  };
  const date = new Date(game.created - new Date(game.created).getTimezoneOffset() * 60_000);
  return Object.entries({
    Site: t("app-name"),
    Date: date.toISOString().slice(0, 10).replaceAll("-", "."),
    White: name("white"),
    Black: name("black"),
  });
}

/** The study of a game on this device, with any notes made on it before. */
async function ofSavedGame(id: string): Promise<Found | undefined> {
  const game = await loadGame(id);
  if (!game) return undefined;
  await markAnalysed(game);
  const { rules, start, moves, outcome } = game;
  const fresh = createStudy({ ...emptyStudy(rules, start), tags: await tagsOf(game) }, `game-${id}`);
  const study = (await loadStudy(fresh.id)) ?? fresh;
  const result = outcome && (outcome.winner ? (outcome.winner === "white" ? "1-0" : "0-1") : "1/2-1/2");
  const { nodes } = await withGame(study, { rules, start, moves });
  const isAsPlayed = moves.length > 0 || nodes.length === 0;
  return { study: { ...study, nodes, result: isAsPlayed ? result : null, played: undefined }, gameId: id };
}

async function ofLink(packed: string): Promise<Study> {
  const [game] = (await call("import", { text: await unpack(packed), rules: null, skip: 0 })).games;
  if (!game?.found || game.fault) throw new Error(t("link-damaged"));
  return game.found.study;
}

function ofMoves(query: URLSearchParams): Promise<Study> {
  const study = emptyStudy(query.get("rules") ?? "twelve", query.get("start") || null);
  const tags = Object.entries({ White: query.get("white") ?? "", Black: query.get("black") ?? "" });
  const result = RESULTS.find((each) => each === query.get("result")) ?? null;
  const moves =
    query
      .get("moves")
      ?.toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean) ?? [];
  return withGame({ ...study, tags: tags.filter(([, name]) => name), result }, { ...study, moves });
}

/** The study that an address holds within itself, if it does. */
export function heldIn(query: URLSearchParams): Promise<Study> | undefined {
  const share = query.get("share");
  if (share) return ofLink(share);
  return ["rules", "start", "moves"].some((name) => query.has(name)) ? ofMoves(query) : undefined;
}

/** The stored study that is the same as this one, or else a new one, which is saved unless it is empty. */
export async function adopt(study: Study): Promise<SavedStudy> {
  const content = ({ rules, start, tags, comment, result, nodes }: Study): string =>
    JSON.stringify([rules, start, tags, comment, result, nodes]);
  const [wanted, fresh] = [content(study), createStudy(study)];
  const same = (await allStudies()).find((stored) => content(stored) === wanted);
  return same ?? (study.nodes.length > 0 || study.start ? saveStudy(fresh) : fresh);
}

async function find(id?: string | null, gameId?: string | null): Promise<Found | undefined> {
  if (gameId) return ofSavedGame(gameId);
  const study = id && (await loadStudy(id));
  return study ? { study } : undefined;
}

async function askedFor(query: URLSearchParams): Promise<Found | undefined> {
  const held = heldIn(query);
  if (held) return { study: await adopt(await held) };
  const [id, gameId] = [query.get("study"), query.get("game")];
  const found = await find(id, gameId);
  if ((id || gameId) && !found) warn(t("study-missing"));
  return found;
}

async function lastShown(): Promise<Found> {
  const { id, gameId } = preferences.peek();
  const found = await find(id ?? (await allStudies())[0]?.id, gameId);
  return found ?? current.peek() ?? { study: createStudy(emptyStudy(settings.peek().choices.rules)) };
}

/** Opens the study that the address asks for; else the one shown last, or an empty board. */
export async function openAddress(query: URLSearchParams): Promise<void> {
  const shownHere: unknown = history.state?.study;
  const asked = await table.inTurn(() => askedFor(query));
  await table.inTurn(async () => {
    const found = asked ?? (await lastShown());
    const { id, cursor = null } = preferences.peek();
    const arrives = asked !== undefined && !query.has("study") && shownHere !== asked.study.id;
    if (arrives) prefer({ tab: query.has("review") ? "review" : "moves" });
    const line = lineThrough(found.study.nodes, null);
    const ply = query.has("ply") ? Math.min(Number(query.get("ply")), line.length) : line.length;
    await open({ ...found, cursor: !arrives && id === found.study.id ? cursor : (line[ply - 1] ?? null) });
  });
}
