import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { bot, openGame, test } from "../support/online";
import { MERELS, newFolder, type Server, startServer } from "../support/server";
import { expect } from "../support/test";

const SECRET = "a secret that is long enough";

const join = (server: Server, id: string, secret?: string, headers = {}) =>
  bot(server, `games/${id}/socket`, { type: "join", secret }, headers);
const move = (ply: number, move: string) => ({ type: "order", ply, do: "move", move });

test("the referee refuses what is late, illegal or not the sender's, and keeps no secret", async ({
  host: { server },
}) => {
  const { id } = await openGame(server);
  const white = await join(server, id, SECRET);
  expect(await white.next("seat")).toEqual({ type: "seat", side: "white" });
  const [black, watcher] = [await join(server, id, `${SECRET} too`), await join(server, id)];
  white.send(move(0, "a7"));
  await black.next("game", (game) => game.moves.length === 1);
  for (const [sender, order, why] of [
    [white, move(0, "a7"), "stale"],
    [white, move(1, "d7"), "not-your-turn"],
    [black, move(1, "a7"), "illegal"],
    [black, move(1, "z9"), "unreadable"],
    [watcher, move(1, "d7"), "watching"],
  ] as const) {
    sender.send(order);
    expect(await sender.next("refused")).toMatchObject({ why });
  }
  const files = readdirSync(server.data).map((name) => readFileSync(`${server.data}/${name}`, "latin1"));
  expect(files.join()).toContain('"a7"');
  expect(server.log()).toContain(id);
  expect([...files, server.log()].join()).not.toContain(SECRET);
});

test("a socket is closed for a large message or a flood, and refused to another site", async ({
  host: { server },
}) => {
  const { id } = await openGame(server);
  const [large, flood] = [await join(server, id), await join(server, id)];
  large.send({ type: "ping", padding: "x".repeat(1024) });
  await large.closed;
  for (let sent = 0; sent < 200; sent++) flood.send({ type: "ping" });
  await flood.closed;
  await expect(join(server, id, SECRET, { origin: "https://other.example" })).rejects.toThrow("403");
  expect(await (await join(server, "missing")).next("refused")).toMatchObject({ why: "no-game" });
});

test("new games are limited for each address, which only a trusted proxy can name", async ({ host }) => {
  const proxied = await startServer({ args: ["--behind-proxy"] });
  for (const [server, another] of [
    [host.server, 429],
    [proxied, 200],
  ] as const) {
    const from = async (address: string) =>
      (await openGame(server, {}, { "x-forwarded-for": `192.0.2.9, ${address}` })).status;
    const statuses = await Promise.all(Array.from({ length: 210 }, () => from("192.0.2.1")));
    expect(statuses.filter((status) => status === 200).length).toBeGreaterThanOrEqual(200);
    expect(statuses).toContain(429);
    expect(await from("192.0.2.2")).toBe(another);
  }
  await proxied.stop();
});

test("a backup made while it runs restores the games, and it stops cleanly", async ({ host: { server } }) => {
  const { id } = await openGame(server);
  const white = await join(server, id, SECRET);
  white.send(move(0, "a7"));
  await white.next("game", (game) => game.moves.length === 1);
  expect(await (await fetch(`${server.url}api/metrics`)).text()).toContain("merels_sockets 1\n");
  const copy = newFolder();
  execFileSync(MERELS, ["backup", "--data", server.data, `${copy}/games.sqlite`]);
  process.kill(server.pid, "SIGTERM");
  expect(await white.closed).toBe(1012);
  await expect.poll(server.log).toContain('"clean":true');

  const restored = await startServer({ data: copy });
  expect(await (await fetch(`${restored.url}api/games/${id}`)).json()).toMatchObject({ moves: ["a7"] });
  await restored.stop();
});
