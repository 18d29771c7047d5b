import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { hostSite, SITE } from "../support/server";
import {
  test as base,
  button,
  excuse,
  expect,
  fromMenu,
  installed,
  movesShown,
  newGame,
  tap,
} from "../support/test";

/** Turns a copy of the site into its next version, in which every script has a new name. */
function release(folder: string) {
  const renamed = (text: string) =>
    text.replace(/(?<=\w-[\w-]{7})[\w-](?=\.js\b)/g, (last) => (last === "0" ? "1" : "0"));
  const scripts = readdirSync(join(folder, "assets")).flatMap((name) =>
    name.endsWith(".js") ? `assets/${name}` : [],
  );
  for (const name of ["index.html", "sw.js", ...scripts]) {
    const text = renamed(readFileSync(join(folder, name), "utf8"));
    rmSync(join(folder, name));
    const marked = text
      .replace('RELEASE = {"version":"', "$&2")
      .replace("<title>Merels", '<meta name="second" />$&');
    writeFileSync(join(folder, renamed(name)), marked);
  }
}

/** A game with one move, on a site that can be replaced. */
const test = base.extend<{ folder: string }>({
  folder: async ({ page, errors }, use, { outputDir }) => {
    cpSync(SITE, outputDir, { recursive: true });
    const host = await hostSite(outputDir);
    await page.goto(`${host.url}?vs=friend`);
    await expect(page.locator('[data-state="target"]').first()).toBeVisible();
    await tap(page, "a7");
    await use(outputDir);
    await page.close();
    await host.stop();
    excuse(errors, /Failed to (load|fetch)/);
  },
});

const isSecond = (page: Page) => expect(page.locator('meta[name="second"]')).toHaveCount(1);

async function announce(page: Page, folder: string) {
  await installed(page);
  release(folder);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByRole("alert")).toContainText("A new version of Merels is ready");
}

test("a new version is announced, leaves the game alone, and starts on a tap", async ({ page, folder }) => {
  await announce(page, folder);
  await tap(page, "b6");
  await fromMenu(page, "Games");
  await expect(page.getByText("In progress")).toBeVisible();
  await expect(page.locator('meta[name="second"]')).toHaveCount(0);
  await button(page, "Update").click();
  await isSecond(page);
  await page.getByRole("button", { name: "In progress" }).click();
  await expect(movesShown(page)).toHaveText(["a7", "b6"]);
});

test("a new version starts between games", async ({ page, folder }) => {
  await announce(page, folder);
  await button(page, "Not now").click();
  await newGame(page, ["Play against", "Friend here"]);
  await isSecond(page);
  await expect(page.locator('[data-state="target"]')).toHaveCount(24);
});

test("a new version starts on a reload, also with no network", async ({ page, context, folder }) => {
  await announce(page, folder);
  await context.setOffline(true);
  await page.reload();
  await isSecond(page);
  await expect(movesShown(page)).toHaveText(["a7"]);
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("a screen whose script has gone is opened in the new version", async ({ page, folder }) => {
    await expect(movesShown(page)).toHaveCount(1);
    release(folder);
    await fromMenu(page, "Games");
    await isSecond(page);
    await expect(page.getByText("In progress")).toBeVisible();
  });
});
