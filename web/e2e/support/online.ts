import { once } from "node:events";
import type { BrowserContextOptions, Page } from "@playwright/test";
import WebSocket from "ws";
import { type Server, startServer } from "./server";
import { test as base, expect, fixSeeds, movesShown, point, tap, toMove, unhurried } from "./test";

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
      await expect(point(page, "a7").or(page.locator(".welcome"))).toBeVisible();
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
