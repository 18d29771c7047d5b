import { execFileSync } from "node:child_process";
import type { WebSocketRoute } from "@playwright/test";
import { GAMES } from "../support/games";
import { alternate, giveName, openGame, test } from "../support/online";
import { fragileStorage } from "../support/storage";
import {
  button,
  expect,
  expectAccessible,
  fromMenu,
  movesShown,
  newGame,
  operate,
  point,
  status,
  tap,
} from "../support/test";

test("two play to the end while a third watches, then review and rematch", async ({ host, visit }) => {
  const { url } = await openGame(host.server);
  const white = await visit(url);
  await expect(status(white)).toContainText("Waiting for your friend");
  await expectAccessible(white);
  const [black, watcher] = [await visit(url), await visit(url)];
  await expect(white.getByText("1 watching")).toBeAttached();
  await expect(status(watcher)).toContainText("You are watching");
  await tap(watcher, "a7");
  await tap(black, "a7");
  await expect(status(black)).toContainText("not your turn");
  for (const name of ["Hint", "Review"]) await expect(button(white, name)).toBeHidden();
  await expect(button(watcher, "Draw")).toBeHidden();

  await alternate([white, black, watcher], GAMES.blocked);
  await expect(status(black)).toContainText("You win");
  await expect(status(watcher)).toContainText("Black wins");
  await expectAccessible(watcher);

  await button(white, "Rematch").click();
  await button(black, "Accept").click();
  await expect(status(black)).toContainText("Your turn");
  await expect(black.getByText("Score 1–0")).toBeAttached();
  await expect(white.getByText("Score 0–1")).toBeAttached();
  await expect(watcher).not.toHaveURL(url);

  const later = await visit(url);
  await button(later, "Review").click();
  await expect(later).toHaveURL(/analysis/);
  await expect(later.locator("[data-piece]")).toHaveCount(23);
});

test("an invitation has a link and a code, names stay text, and Games says whose turn it is", async ({
  host,
  visit,
}) => {
  const creator = await visit(host.server.url.replace("127.0.0.1", "merels.local"));
  await button(creator, "New game").click();
  await creator.getByRole("radio", { name: "Online" }).check();
  await creator.getByRole("textbox", { name: "Your name" }).fill("<b>Host</b>");
  await creator.getByText("Options").click();
  await creator.getByRole("radio", { name: "Black" }).check();
  await button(creator, "Start").click();
  await creator.setViewportSize({ width: 360, height: 640 });
  const terms = creator.getByText("Twelve Men’s Morris · No clock");
  for (const part of [creator.getByRole("img", { name: "QR code" }), button(creator, "Copy the link"), terms])
    await expect(part).toBeInViewport({ ratio: 1 });
  const link = await creator.getByRole("textbox", { name: "Invitation" }).inputValue();

  const preview = await visit(link, { userAgent: "facebookexternalhit/1.1 Twitterbot/1.0" });
  await expect(button(preview, "Join this game")).toBeVisible();
  const friend = await visit(link);
  await expect(friend.getByRole("region", { name: "Black" })).toContainText("<b>Host</b> Blackconnected");
  await giveName(friend, "Guest");
  await expect(status(creator)).toContainText("Guest is to move");

  await fromMenu(creator, "Games");
  await expect(creator.getByRole("listitem")).toContainText("Their turn");
  await expect(friend.getByText("away")).toBeVisible();
  await tap(friend, "d6");
  await expect(friend).toHaveTitle(/^Merels/);

  await creator.getByRole("button", { name: "Your turn Against Guest" }).click();
  await expect(point(creator, "d6")).toHaveAttribute("data-piece", "white");
});

test("offers can be declined and accepted, and a game called off", async ({ host, visit }) => {
  const { url } = await openGame(host.server);
  const [white, black] = [await visit(url), await visit(url)];
  await alternate([white, black], "a7 d6 d7");
  await operate(white, "Take back");
  await expect(status(black)).toContainText("asks to take a move back");
  await button(black, "Accept").click();
  await expect(movesShown(white)).toHaveCount(2);
  await button(black, "Draw").click();
  await button(white, "Decline").click();
  await expect(status(black)).toContainText("White has declined the draw");
  await button(black, "Resign").click();
  await black.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(status(white)).toContainText("You win! Black resigned");

  await button(black, "Rematch").click();
  await button(white, "Accept").click();
  await button(white, "Call off").click();
  await expect(status(black)).toContainText("Called off");
});

test("the queue pairs those who want the same rules and a close clock", async ({ host, visit }) => {
  const seekers = [];
  for (const minutes of ["5", "1", "10"]) {
    const page = await visit(host.server.url);
    await newGame(page, ["Play against", "Online"], ["Whom", "Anyone"], ["Clock, minutes each", minutes]);
    seekers.push(page);
    if (minutes !== "10")
      await expect
        .poll(async () => (await fetch(`${host.server.url}api/metrics`)).text())
        .toContain(`seekers ${seekers.length}`);
  }
  for (const page of [seekers[0], seekers[2]])
    await expect(page.getByRole("timer")).toHaveText(["5:00", "5:00"]);
  expect(seekers[0].url()).toBe(seekers[2].url());
  await expect(seekers[1].getByRole("heading")).toHaveText("Looking for an opponent…");
});

test("of two tabs that seek one game, the first says so and stays out", async ({ host, page, context }) => {
  const second = await context.newPage();
  for (const tab of [page, second]) {
    await tab.goto(`${host.server.url}#/pairing?rules=nine`);
    await expect(tab.getByText("Nine Men’s Morris")).toBeVisible();
    await expect
      .poll(async () => (await fetch(`${host.server.url}api/metrics`)).text())
      .toContain("seekers 1");
  }
  await expect(page.getByRole("heading")).toHaveText("You are waiting in another tab");
  await expect(second.getByRole("heading")).toHaveText("Looking for an opponent…");
});

test("a timed invitation waits for a sender who has left", async ({ host, visit }) => {
  const { url } = await openGame(host.server, { time: { minutes: 1, increment: 0 } });
  const sender = await visit(url);
  await tap(sender, "a7");
  await expect(status(sender)).toContainText("You may leave");
  await fromMenu(sender, "Games");
  const friend = await visit(url);
  await tap(friend, "d6");
  await expect(status(friend)).toContainText("Waiting for White to come back");
  await expect(friend.getByRole("button", { name: /Claim/ })).toBeHidden();
  await sender.goto(url);
  await expect(status(friend)).toContainText("White is to move");
});

test("a move made on a dead connection lands once, and a killed server costs no move or time", async ({
  host,
  visit,
}) => {
  const { url } = await openGame(host.server, { time: { minutes: 1, increment: 0 } });
  const [white, black, watcher] = [await visit(url), await visit(url), await visit(url)];
  let [line, isDead]: [WebSocketRoute?, boolean?] = [];
  await white.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => isDead || server.send(message));
    line = socket;
  });
  await white.reload();
  await alternate([white, black, watcher], "a7 d6");

  isDead = true;
  await tap(white, "d7");
  await expect(point(white, "d7")).toHaveAttribute("data-piece", "white");
  await expect(movesShown(black)).toHaveCount(2);
  isDead = false;
  await line?.close();
  await alternate([white, black, watcher], "g7 a4", 3);

  await host.server.stop();
  await expect(status(black)).toContainText("Reconnecting");
  await expect(black.getByRole("timer").last()).not.toHaveText(/0:5[7-9]|1:00/);
  host.server = await host.server.restart();
  await expect(status(black)).toContainText("Your turn");
  await expect(black.getByRole("timer").last()).toHaveText(/0:5[7-9]|1:00/);
  await alternate([white, black, watcher], "b4 a1xd6", 5);
});

test("a seat outlasts storage that closes or fails", async ({ host, page, visit }) => {
  const { url } = await openGame(host.server);
  await page.addInitScript(fragileStorage);
  await page.goto(url);
  await expect(status(page)).toContainText("Waiting for your friend");
  await visit(url);
  await expect(status(page)).toContainText("Your turn");
  for (const [harm, line] of [
    ["closeStorage()", "Your turn"],
    ["window.broken = true", "White is to move"],
    ["", "Your turn"],
  ]) {
    await fromMenu(page, "Games");
    await page.reload();
    await expect(page.locator(".game-row .picture")).toBeVisible();
    await page.evaluate(harm);
    await page.locator(".game-row > button").click();
    await expect(status(page)).toContainText(line);
    await page.evaluate("window.broken = false");
  }
});

test("a full disk refuses a move, and play goes on when there is room", async ({ host, visit, request }) => {
  const { url } = await openGame(host.server);
  const [white, black] = [await visit(url), await visit(url)];
  const limitFiles = (size: string) =>
    execFileSync("prlimit", [`--pid=${host.server.pid}`, `--fsize=${size}:`]);
  await alternate([white, black], "a7 d6");
  limitFiles("1");
  await tap(white, "d7");
  await expect(white.getByRole("alert")).toContainText("could not save");
  await expect(point(white, "d7")).not.toHaveAttribute("data-piece");
  expect((await request.get(`${host.server.url}api/health`)).status()).toBe(507);
  limitFiles("unlimited");
  await alternate([white, black], "g7", 2);
  await expect(await request.get(`${host.server.url}api/health`)).toBeOK();
});
