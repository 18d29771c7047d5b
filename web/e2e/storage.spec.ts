import { readFileSync } from "node:fs";
import { fragileStorage } from "./support/storage";
import {
  button,
  confirm,
  expect,
  friends,
  fromMenu,
  movesShown,
  point,
  status,
  tap,
  test,
} from "./support/test";

test("a killed tab comes back in mid-capture", async ({ page, context }) => {
  await friends(page, "nine");
  await tap(page, "a7 b6 d7 d6 g7");
  await expect(status(page)).toContainText("A mill!");
  await page.close();
  const again = await context.newPage();
  await again.goto("./");
  await point(again, "b6").click();
  await expect(movesShown(again)).toHaveText(["a7", "b6", "d7", "d6", "g7xb6"]);
});

test("a move that was shown is kept, even if the page is left before the database has it", async ({
  page,
}) => {
  await friends(page);
  await page.evaluate(() => {
    IDBObjectStore.prototype.get = () => new Promise(() => {});
  });
  await tap(page, "a7");
  await expect(movesShown(page)).toHaveCount(1);
  await friends(page, "nine");
  await page.goto("./#/games");
  await expect(page.locator(".game-row")).toHaveText([/Twelve Men’s Morris.* one move/]);
});

test("a reload while the computer thinks gets one reply", async ({ page }) => {
  await page.goto("./?vs=computer&level=8&rules=twelve");
  await point(page, "d6").click();
  await expect(point(page, "d6")).toHaveAttribute("data-piece", "white");
  await page.reload();
  await expect(status(page)).toContainText("Your turn");
  await page.reload();
  await expect(status(page)).toContainText("Your turn");
  await expect(page.locator("[data-piece]")).toHaveCount(2);
});

test("two tabs with different games keep both", async ({ page, context }) => {
  await friends(page);
  await tap(page, "a7");
  await expect(movesShown(page)).toHaveCount(1);
  const second = await context.newPage();
  await friends(second, "nine");
  await tap(second, "g1 d1");
  await expect(movesShown(second)).toHaveCount(2);
  await page.reload();
  await expect(movesShown(page)).toHaveText(["a7"]);
  await fromMenu(page, "Games");
  await expect(page.getByRole("listitem")).toHaveCount(2);
  await button(page, "Delete this game").first().click();
  await button(page, "Delete").click();
  await expect(page.getByRole("listitem")).toHaveText([/Twelve/]);
});

test("a tab follows another's moves, and one that missed them cannot overwrite them", async ({
  page,
  context,
}) => {
  await friends(page);
  await tap(page, "a7");
  await expect(movesShown(page)).toHaveCount(1);
  const [follower, deaf] = [await context.newPage(), await context.newPage()];
  await deaf.addInitScript(() => {
    BroadcastChannel.prototype.addEventListener = () => {};
  });
  for (const tab of [follower, deaf]) {
    await tab.goto("./");
    await expect(point(tab, "a7")).toBeVisible();
  }
  await tap(page, "b6");
  await expect(movesShown(follower)).toHaveText(["a7", "b6"]);
  await tap(deaf, "g1");
  await expect(deaf.getByRole("alert")).toContainText("changed in another tab");
  await expect(movesShown(deaf)).toHaveText(["a7", "b6"]);
});

for (const [failure, sabotage] of Object.entries({
  "is denied": "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }",
  "is full": "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }",
})) {
  test(`when storage ${failure}, play goes on and the page says so`, async ({ page }) => {
    await page.addInitScript(sabotage);
    await friends(page);
    await tap(page, "a7 b6 d7");
    await expect(movesShown(page)).toHaveCount(3);
    await expect(page.getByRole("alert")).toContainText("not saving your games");
  });
}

test("moves are saved after the connection has closed, and after storage has failed for a while", async ({
  page,
}) => {
  await page.addInitScript(fragileStorage);
  await friends(page);
  await page.evaluate("closeStorage()");
  await tap(page, "a7");
  await expect(movesShown(page)).toHaveCount(1);
  await expect(page.getByRole("alert")).toHaveText("");
  await page.reload();
  await expect(movesShown(page)).toHaveCount(1);

  await page.evaluate("window.broken = true");
  await tap(page, "b6");
  await expect(page.getByRole("alert")).toContainText("not saving your games");
  await page.evaluate("window.broken = false");
  await expect(page.getByRole("alert")).toHaveText("");
  await page.reload();
  await expect(movesShown(page)).toHaveCount(2);
});

test("the browser is asked to keep progress at a pause, and a refusal brings an offer", async ({ page }) => {
  await page.addInitScript("window.asked = 0; navigator.storage.persist = async () => ++window.asked < 0");
  await friends(page);
  await tap(page, "a7 b6");
  await expect(movesShown(page)).toHaveCount(2);
  expect(await page.evaluate("asked")).toBe(0);
  await confirm(page, "Resign");
  await expect(button(page, "Keep it safe")).toBeVisible();

  await page.goto("./#/lesson?id=board");
  await page.reload();
  await point(page, "g7").click();
  await expect(button(page, "Continue")).toBeVisible();
  await fromMenu(page, "Home");
  await button(page, "Keep it safe").click();
  expect(await page.evaluate("asked")).toBe(1);
  await Promise.all([page.waitForEvent("download"), button(page, "Save a backup").click()]);
  await expect(button(page, "Keep it safe")).toBeHidden();
});

test("storage as its first version left it opens whole", async ({ page }) => {
  const stored = JSON.parse(readFileSync("e2e/support/backup-1.json", "utf8"));
  await page.goto("./guide.html");
  await page.evaluate(async ({ games, things, settings }) => {
    localStorage.setItem("merels-settings", JSON.stringify(settings));
    const opening = indexedDB.open("merels", 1);
    opening.onupgradeneeded = () => {
      const gameStore = opening.result.createObjectStore("games", { keyPath: "id" });
      const thingStore = opening.result.createObjectStore("things");
      gameStore.createIndex("updated", "updated");
      for (const game of games) gameStore.put(game);
      for (const [key, value] of Object.entries(things)) thingStore.put(value, key);
    };
    await new Promise((resolve) => opening.addEventListener("success", resolve));
  }, stored);
  await page.goto("./");
  await expect(movesShown(page)).toHaveText(["d6", "d2"]);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await fromMenu(page, "Games");
  await expect(page.locator(".game-row")).toHaveCount(test.info().project.name === "http" ? 2 : 1);
  await fromMenu(page, "Analysis");
  await expect(page.locator(".tree")).toContainText("centre");
  await fromMenu(page, "Puzzles");
  await expect(page.getByText("Your rating: 874")).toBeVisible();
  await page.goto("./#/lesson?id=board");
  await expect(page.getByText("Step 2 of 3")).toBeVisible();
});
