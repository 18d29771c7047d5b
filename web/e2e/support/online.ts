import { once } from "node:events";
import type { BrowserContextOptions, Page } from "@playwright/test";
import WebSocket from "ws";
import { type Server, startServer } from "./server";
import {
  test as base,
  button,
  expect,
  fixSeeds,
  movesShown,
  point,
  status,
  tap,
  toMove,
  unhurried,
} from "./test";

export async function openGame(server: Server, terms: object = { rules: "twelve" }, headers = {}) {
  const response = await fetch(`${server.url}api/games`, {
    method: "POST",
    body: JSON.stringify(terms),
    headers,
  });
  return {
    status: response.status,
    ...((await response.json()) as { id: string; url: string; error?: string }),
  };
}

interface Fixtures {
  /** The test's own server. A test that restarts it stores the new one here. */
  host: { server: Server };
  /** Opens an address in a browser of its own. */
  visit: (url: string, options?: BrowserContextOptions) => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright requires the pattern
  host: async ({}, use) => {
    const host = { server: await startServer() };
    await use(host);
    await host.server.stop();
  },
  visit: async ({ browser, errors }, use) => {
    const pages: Page[] = [];
    await use(async (url, options) => {
      const page = await browser.newPage(options);
      pages.push(page);
      await page.addInitScript(fixSeeds);
      await page.addInitScript(unhurried);
      page.on("pageerror", (error) => errors.push(String(error)));
      await page.goto(url);
      await expect(
        point(page, "a7").or(page.locator(".welcome, .club, .notice:has(.primary)")).first(),
      ).toBeVisible();
      return page;
    });
    for (const page of pages) await page.close();
  },
});

/** Plays moves in turn, each once its player has seen the one before. */
export async function alternate(players: Page[], moves: string, played = 0) {
  for (const [index, move] of moves.split(" ").entries()) {
    const mover = players[(played + index) % 2];
    await toMove(mover);
    await tap(mover, move);
  }
  for (const page of players) await expect(movesShown(page)).toHaveCount(played + moves.split(" ").length);
}

/** The page at a screen's address, by a name that browsers do not count as secure, as on a hotspot. */
export const at = (server: Server, screen: string) =>
  `${server.url.replace("127.0.0.1", "merels.local")}#/${screen}`;

/** Types a name where one is asked for, and presses the button beside it. */
export async function giveName(page: Page, name: string, action = "Save") {
  await page.getByRole("textbox", { name: "Your name" }).last().fill(name);
  await button(page, action).last().click();
}

/** Waits until two have the same game, and gives them with its first mover first. */
export async function seated(...players: Page[]) {
  for (const page of players) await expect(page.locator(".presence")).toHaveText("connected");
  const side = await players[0].locator(".stage-bottom .player").getAttribute("data-side");
  return side === "white" ? players : players.reverse();
}

/** Has both make a move after a fair start, each on a point that makes no mill. */
export async function begin([white, black]: Page[]) {
  for (const [index, page] of [white, black].entries()) {
    await toMove(page);
    for (const name of ["a7", "d2", "g4", "c5", "b4", "e3", "f6"]) {
      if (await point(page, name).getAttribute("data-piece")) continue;
      await point(page, name).click();
      break;
    }
    await expect(status(page)).toContainText(/is to move|Take/);
    if (/Take/.test(await status(page).innerText()))
      await page
        .locator(`[data-piece="${index ? "white" : "black"}"]`)
        .first()
        .click();
  }
  await expect(movesShown(white)).toHaveCount(6);
}

/** A program that speaks the protocol. */
export async function bot(server: Server, path: string, greeting: object, headers = {}) {
  const socket = new WebSocket(`${server.url.replace("http", "ws")}api/${path}`, { headers });
  // biome-ignore lint/suspicious/noExplicitAny: the tests check the shape
  const inbox: any[] = [];
  socket.on("message", (text) => inbox.push(JSON.parse(String(text))));
  const closed = new Promise<number>((resolve) => socket.on("close", resolve));
  await once(socket, "open");
  const send = (message: object) => socket.send(JSON.stringify(message));
  /** The next message that fits, dropping those before it. */
  const next = async (type: string, fits = (_: (typeof inbox)[0]) => true) => {
    for (;;) {
      if (inbox.length === 0) await once(socket, "message");
      const message = inbox.shift();
      if (message.type === type && fits(message)) return message;
    }
  };
  send(greeting);
  return { socket, send, next, closed };
}
