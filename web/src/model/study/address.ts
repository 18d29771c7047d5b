/** Which study an address asks for. docs/study.md lists the forms. */
import { call, type GameSpec, type Rulebook, type Side, type Study, type View } from "@/core/api";
import { t } from "@/core/i18n";
import { Trouble, warn } from "@/core/notices";
import { playerName } from "@/model/game/names";
import type { SavedGame } from "@/model/game/schema";
import { loadGame, markAnalysed } from "@/model/game/store";
import { settings } from "@/model/settings";
import { unpack } from "./link";
import { createStudy, emptyStudy, RESULTS, resultOf, type SavedStudy } from "./schema";
import { adopt, allStudies, loadStudy } from "./store";
import { addMoves, endAt } from "./tree";

export interface FoundStudy {
  study: SavedStudy;
  /** The game on this device that the study shows, until it has a change of its own to save. */
  gameId?: string;
}

/** The tree of `study` with a game's moves as its whole main line. */
function withGame(study: Study, { moves }: GameSpec, { turns }: View): Study["nodes"] {
  return endAt(
    addMoves(
      { ...study, cursor: null },
      moves,
      turns.map(({ side }) => side),
    ),
  );
}

function tagsOf(game: SavedGame, rules: Rulebook): Study["tags"] {
  const name = (side: Side): string => playerName(game, side, rules).name;
  const date = new Date(game.created - new Date(game.created).getTimezoneOffset() * 60_000);
  return Object.entries({
    Site: t("app-name"),
    Date: date.toISOString().slice(0, 10).replaceAll("-", "."),
    White: name("white"),
    Black: name("black"),
  });
}

/** The study of a game on this device, with any notes made on it before. */
async function ofSavedGame(id: string): Promise<FoundStudy | null> {
  const game = await loadGame(id);
  if (!game) return null;
  await markAnalysed(game);
  const { rules, start, moves, outcome } = game;
  const view = await call("view", { rules, start, moves });
  const fresh = createStudy({ ...emptyStudy(rules, start), tags: tagsOf(game, view.rules) }, `game-${id}`);
  const study = (await loadStudy(fresh.id)) ?? fresh;
  const nodes = withGame(study, game, view);
  const isAsPlayed = moves.length > 0 || nodes.length === 0;
  return {
    study: { ...study, nodes, result: isAsPlayed ? resultOf(outcome) : null, played: undefined },
    gameId: id,
  };
}

async function ofLink(packed: string): Promise<Study> {
  const [game] = (await call("import", { text: await unpack(packed), rules: null, skip: 0 })).games;
  if (!game?.found || game.fault) throw new Trouble(t("link-damaged"));
  return game.found.study;
}

async function ofMoves(query: URLSearchParams): Promise<Study> {
  const moves = (query.get("moves") ?? "")
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const game = { rules: query.get("rules") ?? undefined, start: query.get("start") || null, moves };
  const view = await call("view", game);
  const study = emptyStudy(view.rules.text, game.start);
  const tags = Object.entries({ White: query.get("white") ?? "", Black: query.get("black") ?? "" });
  const result = RESULTS.find((each) => each === query.get("result")) ?? null;
  return { ...study, tags: tags.filter(([, name]) => name), result, nodes: withGame(study, game, view) };
}

/** The study that an address holds within itself, if it does. */
export function heldIn(query: URLSearchParams): Promise<Study> | undefined {
  const share = query.get("share");
  if (share) return ofLink(share);
  return ["rules", "start", "moves"].some((name) => query.has(name)) ? ofMoves(query) : undefined;
}

async function find(id?: string | null, gameId?: string | null): Promise<FoundStudy | null> {
  if (gameId) return ofSavedGame(gameId);
  const study = id && (await loadStudy(id));
  return study ? { study } : null;
}

/** The study that an address asks for. If it names one that is not kept here, the player is told. */
export async function askedFor(query: URLSearchParams): Promise<FoundStudy | null> {
  const held = heldIn(query);
  if (held) return { study: await adopt(await held) };
  const [id, gameId] = [query.get("study"), query.get("game")];
  const found = await find(id, gameId);
  if ((id || gameId) && !found) warn(t("study-missing"));
  return found;
}

/** The study that was shown last; else the one changed last, or an empty board. */
export async function lastShown({ id, gameId }: { id?: string; gameId?: string }): Promise<FoundStudy> {
  const found = await find(id ?? (await allStudies())[0]?.id, gameId);
  if (found) return found;
  const { text } = await call("rules", settings.peek().choices.rules ?? null);
  return { study: createStudy(emptyStudy(text)) };
}
