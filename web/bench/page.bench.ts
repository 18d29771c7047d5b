import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { hostSite, SITE } from "../e2e/support/server";
import { button, expect, friends, point, tap, test } from "../e2e/support/test";
import { game, input, percentile, print, timed } from "./rows";

const where = () => `Page, ${test.info().project.name === "wasm" ? "offline" : "HTTP"}`;
const shows = (page: Page, selector: string) =>
  page.waitForFunction((it) => document.querySelector(it), selector);

/** Makes the page's main thread as slow as a cheap phone's. */
async function slowDown(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return session;
}

/** Stores copies of the game on the board, with these moves, and reloads on the last. */
async function storeGames(page: Page, moves: string[], count: number) {
  await friends(page);
  await page.evaluate(
    async ([moves, count]) => {
      const result = <T>(request: IDBRequest<T>) =>
        new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
      const store = (await result(indexedDB.open("merels")))
        .transaction("games", "readwrite")
        .objectStore("games");
      const [saved] = await result(store.getAll());
      for (let copy = 1; copy < count; copy++)
        store.put({ ...saved, begun: true, moves, id: `copy-${copy}`, updated: copy });
      await result(store.put({ ...saved, begun: true, moves }));
    },
    [moves, count] as const,
  );
}

/** The time from each tap of these moves to the frame after the one that shows it. */
async function tapsToPaint(page: Page, moves: string[]) {
  const times = [];
  for (const name of moves.join(" ").split(/[ x-]/)) {
    const painted = await page.evaluateHandle(() => ({
      ms: new Promise<number>((resolve) => {
        const watch = (event: Event) => {
          // The tests move a mouse event's own stamp on.
          const timeStamp = Reflect.get(Event.prototype, "timeStamp", event);
          const watcher = new MutationObserver(() => {
            watcher.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
          });
          watcher.observe(document.querySelector(".board") as Node, {
            subtree: true,
            attributeFilter: ["data-state"],
          });
        };
        addEventListener("pointerup", watch, { once: true, capture: true });
      }),
    }));
    await tap(page, name);
    times.push(await painted.evaluate(({ ms }) => ms));
    await page.waitForTimeout(120);
  }
  return times;
}

/** The offline app on a host that compresses its files. */
function hostCompressed(folder: string) {
  cpSync(SITE, folder, { recursive: true });
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const file = join(folder, name);
    if (statSync(file).isFile()) writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
  }
  return hostSite(folder);
}

test("first visit", async ({ page }, { project, outputDir }) => {
  const host = project.name === "wasm" ? await hostCompressed(outputDir) : undefined;
  const bytes = 1_600_000 / 8;
  const link = { offline: false, latency: 150, downloadThroughput: bytes, uploadThroughput: bytes };
  await (await slowDown(page)).send("Network.emulateNetworkConditions", link);
  const start = performance.now();
  await page.goto(host?.url ?? "./", { waitUntil: "commit" });
  await page.waitForFunction(() => {
    const first = document.querySelector<HTMLElement>(".welcome-game");
    first?.click();
    return first;
  });
  await shows(page, '[data-state="target"]');
  print(where(), "First visit at 1.6 Mbit/s, until playable", performance.now() - start);
  await tap(page, "b6");
  await shows(page, '[data-point][data-piece="black"]');
  print(where(), "… until the computer's first reply", performance.now() - start);
  await host?.stop();
});

for (const name of ["usual", "long"]) {
  test(`taps in a ${name} game`, async ({ page }) => {
    const { moves } = game(name);
    await storeGames(page, moves.slice(0, -60), 1);
    await page.reload();
    await expect(point(page, "a7")).toBeVisible();
    await page.waitForTimeout(1000);
    await slowDown(page);
    const times = await tapsToPaint(page, moves.slice(-60));
    print(
      where(),
      `Tap to paint up to ply ${moves.length.toLocaleString("en")}, 95th percentile`,
      percentile(times, 95),
    );
  });
}

test("many games", async ({ page }) => {
  await storeGames(page, game("usual").moves, 5000);
  await slowDown(page);
  const list = () => page.goto("./#/games").then(() => shows(page, ".thumbnail .picture"));
  print(where(), "List 5,000 saved games", await timed(list));
});

test("a deep tree", async ({ page }) => {
  await page.goto("./#/analysis");
  await button(page, "Open").click();
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button(page, "Choose a file").click(),
  ]);
  await slowDown(page);
  const file = { name: "tree.pgn", mimeType: "", buffer: Buffer.from(input("tree.pgn")) };
  const open = async () => {
    await chooser.setFiles(file);
    // Playwright's own click would add the frames for which it watches the button.
    await page.waitForFunction(() => {
      const open = document.querySelector<HTMLElement>(".founds button");
      open?.click();
      return open;
    });
    await shows(page, ".tree-variation");
  };
  print(where(), "Open the deep tree", await timed(open));
  await page.waitForTimeout(2000);
  const steps = [];
  for (let step = 0; step < 9; step++) {
    steps.push(
      await page.evaluate(async () => {
        const [start, shown] = [performance.now(), () => document.querySelector(".tree [aria-current]")];
        const before = shown();
        document.body.dispatchEvent(
          new KeyboardEvent("keydown", { key: before ? "Home" : "End", bubbles: true }),
        );
        while (shown() === before) await new Promise(requestAnimationFrame);
        await new Promise((resolve) => setTimeout(resolve));
        return performance.now() - start;
      }),
    );
  }
  print(where(), "Step in the deep tree", percentile(steps, 50));
});

test("review", async ({ page }) => {
  await friends(page);
  await page.waitForTimeout(1000);
  const address = `./#/analysis?${new URLSearchParams({ moves: input("usual.txt"), review: "1" })}`;
  const review = () => page.goto(address).then(() => shows(page, '.review-now[aria-busy="false"]'));
  print(where(), "The story of 60 plies, at full speed", await timed(review));
});
