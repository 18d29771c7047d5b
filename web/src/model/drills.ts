/** The player's own mistakes, which come back as puzzles at growing intervals. */
import * as v from "valibot";
import { type Assessed, call, type GameSpec, type Remark, type Side } from "@/core/api";
import { Collection, type Kind } from "@/core/storage/Collection";
import { noteProgress } from "@/core/storage/persistence";
import { type SavedGame, specOf } from "./game/schema";
import { playedGames } from "./game/store";
import { count, moves, originalId, readerOf } from "./shapes";
import { other } from "./side";
import { dayOf } from "./streak";

/** The days until a mistake comes back, after each time in a row that it is put right. Then it is learnt. */
const INTERVALS = [1, 3, 7, 21];
/** Only so many of the latest games are looked through for mistakes. */
const LATEST_GAMES = 30;

const DRILL = v.object({
  rules: v.string(),
  position: v.string(),
  played: v.string(),
  /** The move to prefer, and the play after it. */
  better: moves,
  /** The kind of the reason. */
  why: v.string(),
  /** That of the game's players, by which attempts are judged. */
  strength: count,
  /** How many times in a row it has been put right. */
  run: count,
  /** The local day from which it is asked, as days since 1970. */
  due: v.number(),
  /** When it was last tried, or 0. */
  tried: v.number(),
});
export type Drill = v.InferOutput<typeof DRILL>;

const SCHEMA = v.object({
  version: v.literal(1),
  /** The games that have been looked through. */
  studied: v.array(v.string()),
  drills: v.array(DRILL),
});
type Drills = v.InferOutput<typeof SCHEMA>;

const NONE: Drills = { version: 1, studied: [], drills: [] };

const keyOf = ({ rules, position }: Drill): string => `${rules} ${position}`;

/** Every drill, each as it was last tried. */
function together(brought: Drills, here: Drills): Drills {
  const known = new Map(here.drills.map((drill) => [keyOf(drill), drill]));
  const news = brought.drills.filter((drill) => drill.tried > (known.get(keyOf(drill))?.tried ?? -1));
  const studied = [...new Set([...here.studied, ...brought.studied])];
  if (news.length === 0 && studied.length === here.studied.length) return here;
  for (const drill of news) known.set(keyOf(drill), drill);
  return { ...here, studied, drills: [...known.values()] };
}

export const DRILLS: Kind<Drills> = {
  store: "things",
  key: "drills",
  read: readerOf(SCHEMA),
  merge: together,
};

const stored = new Collection(DRILLS);

async function add(more: Partial<Drills>): Promise<void> {
  await stored.update("", (here = NONE) => together({ ...NONE, ...more }, here));
}

export async function loadDrills(): Promise<Drill[]> {
  return (await stored.get())?.drills ?? [];
}

export function isLearnt({ run }: Drill): boolean {
  return run > INTERVALS.length;
}

/** Those to practise today: the newest of the untried first, and then the longest overdue. */
export function dueAmong(drills: Drill[], today: number): Drill[] {
  const due = drills.filter((drill) => !isLearnt(drill) && drill.due <= today).reverse();
  return due.sort((a, b) => (a.tried && a.due) - (b.tried && b.due));
}

/** A drill after an attempt. Putting it right before it is due changes nothing. */
export function attempted(drill: Drill, isClean: boolean, now: Date): Drill {
  if (isClean && drill.due > dayOf(now)) return drill;
  const run = isClean ? drill.run + 1 : 0;
  return { ...drill, run, due: dayOf(now) + (INTERVALS[run - 1] ?? 1), tried: now.getTime() };
}

export async function saveAttempt(drill: Drill, isClean: boolean): Promise<void> {
  noteProgress();
  await stored.update("", (here = NONE) => {
    const before = here.drills.find((each) => keyOf(each) === keyOf(drill)) ?? drill;
    return together({ ...NONE, drills: [attempted(before, isClean, new Date())] }, here);
  });
}

/** The move after `ply` others as a drill, unless its position alone cannot show the fault. */
export async function drillOf(
  game: GameSpec,
  ply: number,
  { why, better }: Remark,
  strength: number,
): Promise<Drill | null> {
  if (!why || why === "ends-game") return null;
  const { rules, position, ending } = await call("view", {
    ...game,
    moves: game.moves.slice(0, ply),
    pending: null,
  });
  const played = game.moves[ply] ?? "";
  return ending
    ? null
    : { rules: rules.text, position, played, better, why, strength, run: 0, due: 0, tried: 0 };
}

/** Keeps the moments of one side's story. */
export async function keepMoments(
  game: GameSpec,
  assessed: Assessed,
  side: Side,
  id?: string,
): Promise<void> {
  const making = assessed.reports[side].moments.map((ply) => {
    const remark = assessed.moves[ply]?.[1];
    return remark && drillOf(game, ply, remark, assessed.strength);
  });
  const drills = (await Promise.all(making)).flatMap((drill) => drill ?? []);
  await add({ drills: drills.reverse(), studied: id ? [id] : [] });
}

/** A game that is taken up again after its end counts as another. */
const versionOf = ({ id, moves }: SavedGame): string => `${originalId(id)} ${moves.length}`;

/** The latest finished games against the computer that have yet to be looked through. */
export async function unstudiedGames(): Promise<SavedGame[]> {
  const [games, studied] = [await playedGames(), new Set((await stored.get())?.studied)];
  const latest = games.filter(({ computer, outcome }) => computer && outcome).slice(0, LATEST_GAMES);
  return latest.filter((game) => !studied.has(versionOf(game))).reverse();
}

/** Looks through those games, and gives every drill. */
export async function studyGames(signal: AbortSignal): Promise<Drill[]> {
  for (const game of await unstudiedGames()) {
    const assessed = await call("assess", specOf(game), signal);
    await keepMoments(specOf(game), assessed, other(game.computer?.side ?? "black"), versionOf(game));
  }
  return loadDrills();
}
