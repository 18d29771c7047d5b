/** Takes the pictures in `public/pictures` from the built site: `npm run pictures`. */
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { GAMES, part } from "../e2e/support/games";
import { expect, friends, movesShown, test, toMove, type } from "../e2e/support/test";
import { DOORS } from "./doors";

const save = async (page: Page, name: string) => {
  await page.mouse.move(0, 0);
  await page.evaluate(() => (document.activeElement as HTMLElement).blur());
  await page.waitForLoadState("networkidle");
  await page.screenshot({ path: `public/pictures/${name}.jpg`, quality: 78 });
};

async function playAWhile(page: Page, address: string) {
  await page.goto(address);
  for (let turn = 0; turn < 5; turn++) {
    await expect(movesShown(page)).toHaveCount(2 * turn);
    await page
      .locator('[data-state="target"]')
      .nth((7 * turn + 3) % 14)
      .click();
  }
  await expect(movesShown(page)).toHaveCount(10);
  await toMove(page);
}

test.describe(() => {
  test.use({ viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 });

  test("a phone's screens", async ({ page }) => {
    await page.addInitScript("navigator.storage.persist = async () => true");
    await playAWhile(page, "./?vs=computer&opponent=tortoise");
    await save(page, "game");
    for (const name of ["home", "ladder"]) {
      await page.goto(`./#/${name}`);
      await expect(page.locator(".sheet .portrait").first()).toBeVisible();
      await page.waitForTimeout(500);
      await save(page, name);
    }
  });
});

test("a wide screen", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await playAWhile(page, "./?vs=computer&opponent=meerkat&rules=morabaraba");
  await save(page, "morabaraba");
});

for (const [door, rules, heading, line] of [
  ["index.html", "twelve", "Merels", "Twelve Men’s Morris and Morabaraba"],
  ["morabaraba.html", "morabaraba", "Morabaraba", "Play the computer or a friend"],
]) {
  test(`the card of ${door}`, async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await friends(page, rules);
    await type(page, part(GAMES.twoPieces, 0, 12));
    await page.evaluate(() => (document.activeElement as HTMLElement).blur());
    await expect(movesShown(page)).toHaveCount(12);
    const picture = (bytes: Buffer, kind: string) =>
      `<img src="data:image/${kind};base64,${bytes.toString("base64")}">`;
    const board = picture(await page.locator(".board").screenshot(), "png");
    const faces = ["chick", "tortoise", "fox", "owl", "lion"].map((name) =>
      picture(readFileSync(`src/widgets/opponent/portraits/${name}.svg`), "svg+xml"),
    );
    await page.goto("about:blank");
    await page.setViewportSize({ width: 1200, height: 630 });
    await page.setContent(`<style>
      body { display: flex; gap: 50px; align-items: center; height: 630px; margin: 0 40px; background: #1d5f57; color: #fbf6ea; font: 34px system-ui }
      body > img { width: 550px; border-radius: 18px } h1 { margin: 0; font: 600 70px Charter, Georgia, serif }
      div img { width: 88px; margin-right: 12px; border-radius: 50% }
      </style>${board}<div><h1>${heading}</h1><p>${line}</p><p>${faces.join("")}</p><small>Free, and works offline</small></div>`);
    await save(page, DOORS[door].card);
  });
}
