import { cpSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { hostSite, SITE } from "../support/server";
import { button, expect, fromMenu, movesShown, playOut, point, status, tap, test } from "../support/test";

const compressed = (name: string) => gzipSync(readFileSync(join(SITE, name || "index.html"))).length;
const sum = (sizes: number[]) => sizes.reduce((total, size) => total + size, 0);
const installed = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit it reloads with no network, and finishes a game against the computer", async ({
  page,
  context,
}) => {
  const host = await hostSite();
  const requests: string[] = [];
  context.on("request", (request) => requests.push(request.url()));
  await page.goto(host.url);
  await installed(page);
  await host.stop();
  await context.setOffline(true);
  await page.goto(`${host.url}?vs=computer&level=8`);
  await point(page, "a7").click();
  await expect(movesShown(page)).toHaveCount(2);
  await page.reload();
  await playOut(page);
  await expect(status(page)).toContainText("Black wins");
  await fromMenu(page, "Games");
  await expect(page.getByText("You lost")).toBeVisible();
  expect(requests.filter((url) => !url.startsWith(host.url) || url.includes("/api/"))).toEqual([]);
});

test("the browser can install it", async ({ page, context }) => {
  await page.goto("./");
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data ?? "");
  expect(manifest).toMatchObject({ display: "standalone", start_url: "./" });
  expect(manifest.icons).toContainEqual(expect.objectContaining({ sizes: "512x512", purpose: "maskable" }));
  for (const { src } of manifest.icons) await expect(await page.request.get(src)).toBeOK();
});

test("the first move and its reply need at most 300 KB, and everything at most 2 MB", async ({
  page,
  context,
  site,
}) => {
  const fetched = new Set<string>();
  await context.route("**/*.bin", () => {});
  context.on("response", (response) => fetched.add(response.url().replace(site, "")));
  await page.goto("./");
  await point(page, "a7").click();
  await expect(movesShown(page)).toHaveCount(2);
  expect([...fetched].join()).toContain(".wasm");
  const files = readdirSync(SITE, { recursive: true, encoding: "utf8" }).filter((name) =>
    statSync(join(SITE, name)).isFile(),
  );
  const [first, all] = [sum([...fetched].map(compressed)), sum(files.map(compressed))];
  console.log(`Gzipped: ${first} bytes for the first move, ${all} in all`);
  expect(first).toBeLessThanOrEqual(300_000);
  expect(all).toBeLessThanOrEqual(2_000_000);
});

test("an update waits for the game to be closed, and keeps it", async ({ page, context }, { outputDir }) => {
  cpSync(SITE, outputDir, { recursive: true });
  const host = await hostSite(outputDir);
  await page.goto(`${host.url}?vs=friend`);
  await installed(page);
  await tap(page, "a7");

  // The next version has a new title and a new name for the Games screen's script, whose old file is gone.
  const old = readdirSync(join(outputDir, "assets")).find((name) => /^GamesScreen.*js$/.test(name)) ?? "";
  renameSync(join(outputDir, "assets", old), join(outputDir, "assets/Games2.js"));
  const edit = (name: string, from: string | RegExp, to: string) =>
    writeFileSync(join(outputDir, name), readFileSync(join(outputDir, name), "utf8").replace(from, to));
  edit("index.html", "<title>", '<meta name="second" /><title>');
  edit("sw.js", old, "Games2.js");
  edit("sw.js", /"index.html",revision:"/, "$&2");
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting))
    .toBe(true);

  await tap(page, "b6");
  await fromMenu(page, "Games");
  await expect(page.getByText("In progress")).toBeVisible();
  await page.reload();
  await expect(page.locator('meta[name="second"]')).toHaveCount(0);
  await page.close();

  const next = await context.newPage();
  await expect(async () => {
    await next.goto("about:blank");
    await next.waitForTimeout(200);
    await next.goto(host.url);
    expect(await next.locator('meta[name="second"]').count()).toBe(1);
  }).toPass();
  await expect(movesShown(next)).toHaveText(["a7", "b6"]);
  await host.stop();
});

test("killed workers are replaced, with the game intact", async ({ page }) => {
  await page.goto("./?vs=computer&level=5");
  await point(page, "a7").click();
  await expect(movesShown(page)).toHaveCount(2);
  expect(page.workers()).toHaveLength(2);
  await page.workers()[0].evaluate("setTimeout(close)");
  await page.workers().at(-1)?.evaluate("postMessage = () => { throw new WebAssembly.RuntimeError() }; 0");
  await page.locator('[data-state="target"]').first().click();
  await expect(movesShown(page)).toHaveCount(4);
});

test("undo ends a search that would never finish", async ({ page }) => {
  await page.goto("./?vs=computer&level=8");
  await point(page, "a7").click();
  await expect(movesShown(page)).toHaveCount(2);
  const searcher = page.workers()[1];
  await searcher.evaluate(
    "const say = postMessage; postMessage = (reply) => reply === 'started' && say(reply); 0",
  );
  await page.locator('[data-state="target"]').first().click();
  await expect(status(page)).toContainText("thinking");
  await Promise.all([searcher.waitForEvent("close", { timeout: 15_000 }), button(page, "Undo").click()]);
  await page.locator('[data-state="target"]').first().click();
  await expect(movesShown(page)).toHaveCount(4);
});
