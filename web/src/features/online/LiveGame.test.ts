import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { notices } from "@/core/notices";
import { LiveGame } from "./LiveGame";

vi.mock("@/model/seats", () => ({ updateTicket: vi.fn(), discardTicket: vi.fn() }));

/** The page's end of a connection, whose other end is the test. */
class Socket {
  static OPEN = 1;
  static latest;
  readyState = 1;
  sent = [];

  constructor() {
    Socket.latest = this;
  }

  send(text) {
    this.sent.push(JSON.parse(text));
  }

  close() {}
}

const STATE = {
  type: "game",
  rules: "twelve",
  moves: [],
  takebacks: 0,
  offer: null,
  outcome: null,
  clock: null,
};
const say = (message) => Socket.latest.onmessage({ data: JSON.stringify(message) });
const commands = () => Socket.latest.sent.filter(({ type }) => type === "order");
const shown = (game) => game.board.shown.value.game.moves;

async function tell(game, change) {
  say({ ...STATE, ...change });
  await game.board.enqueue(() => {});
}

async function connect(game, change, side = "white") {
  Socket.latest.onopen();
  say({ type: "seat", side });
  await tell(game, change);
  return game;
}

const join = (change) => connect(new LiveGame("g", { secret: "mine" }), change);

async function reconnect(game, change) {
  Socket.latest.onclose();
  await vi.advanceTimersByTimeAsync(200);
  await connect(game, change);
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Socket);
  notices.value = [];
});
afterEach(() => vi.useRealTimers());

test("a move shows at once, is sent once, and is confirmed by the game", async () => {
  const game = await join();
  await game.board.tap("d6");
  await tell(game, { watchers: 1 });
  expect([shown(game), game.unconfirmed.value.length]).toEqual([["d6"], 1]);
  await tell(game, { moves: ["d6"] });
  expect(commands()).toMatchObject([{ do: "move", move: "d6", ply: 0 }]);
  expect([shown(game), game.unconfirmed.value]).toEqual([["d6"], []]);
});

test.each([
  ["is sent again if it did not arrive", [], 1],
  ["is not sent again if it did", ["d6"], 0],
])("a move on a line that drops %s", async (_, moves, times) => {
  const game = await join();
  await game.board.tap("d6");
  await reconnect(game, { moves });
  expect([commands().length, shown(game), notices.value]).toEqual([times, ["d6"], []]);
});

test("a move outlasts a reload", async () => {
  await (await join()).board.tap("d6");
  const reloaded = await join();
  expect([commands(), shown(reloaded)]).toMatchObject([[{ move: "d6" }], ["d6"]]);
});

test("a move that comes after the flag is taken off the board, and the player is told", async () => {
  const game = await join();
  await game.board.tap("d6");
  await reconnect(game, { outcome: { winner: "black", reason: "time" } });
  expect([shown(game), commands(), notices.value]).toEqual([
    [],
    [],
    [expect.stringContaining("d6 did not arrive")],
  ]);
});

test("a resignation that crosses the opponent's move is sent again for the new turn", async () => {
  const game = await join({ moves: ["d6"] });
  game.give({ do: "resign" });
  say({ type: "refused", why: "stale" });
  await tell(game, { moves: ["d6", "d2"] });
  expect(commands()).toMatchObject([
    { do: "resign", ply: 1 },
    { do: "resign", ply: 2 },
  ]);
});

test("a watcher follows the moves and cannot make one", async () => {
  const game = await connect(new LiveGame("g", null), { moves: ["d6", "d2"] }, null);
  await game.board.tap("a7");
  expect([shown(game), commands()]).toEqual([["d6", "d2"], []]);
});

test("silence is put to the test, and ends in a new connection", async () => {
  const [game, first] = [await join(), Socket.latest];
  await vi.advanceTimersByTimeAsync(9000);
  expect([first.sent.at(-1), Socket.latest === first, game.link.value]).toEqual([
    { type: "ping" },
    false,
    "connecting",
  ]);
});
