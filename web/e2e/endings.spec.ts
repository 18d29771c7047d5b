import type { Page } from "@playwright/test";
import { GAMES, part } from "./support/games";
import {
  confirm,
  expect,
  friends,
  movesShown,
  newGame,
  operate,
  point,
  status,
  tap,
  test,
  type,
} from "./support/test";

async function centre(page: Page, selector: string) {
  const box = await page.locator(selector).first().boundingBox();
  if (!box) throw new Error(`${selector} is not shown`);
  return [box.x + box.width / 2, box.y + box.height / 2] as const;
}

async function drag(page: Page, from: string, to: string) {
  await page.mouse.move(...(await centre(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await centre(page, `[data-point="${to}"]`)));
  await page.mouse.up();
}

/** Walks to a point with the arrow keys alone, first to its row and then along it, and presses Enter. */
async function press(page: Page, name: string) {
  for (let tries = 0; tries < 20; tries++) {
    const at = await page.evaluate(() => (document.activeElement as HTMLElement).dataset.point ?? "");
    if (at === name) return page.keyboard.press("Enter");
    const towards = (file: string) => (at[0] < file ? "ArrowRight" : "ArrowLeft");
    const vertical = at[1] < name[1] ? "ArrowUp" : "ArrowDown";
    // The d-file meets every row but the fourth, which every other file meets.
    const onFile = name[1] === "4" ? at[0] !== "d" : at[0] === "d" || at[1] === "4";
    await page.keyboard.press(at[1] === name[1] ? towards(name[0]) : onFile ? vertical : towards("d"));
  }
  throw new Error(`the arrow keys do not reach ${name}`);
}

test("dragging plays a game down to two pieces, and flying is announced", async ({ page }) => {
  await friends(page);
  const moves = GAMES.twoPieces.split(" ");
  for (const [ply, move] of moves.entries()) {
    const [step, capture] = move.split("x");
    const [from, to] = step.includes("-") ? step.split("-") : [null, step];
    if (ply === 42) await expect(status(page)).toContainText("With only 3 pieces, White may now fly");
    await drag(page, from ? `[data-point="${from}"]` : '[data-active="true"] .hand', to);
    if (capture) await tap(page, capture);
    await expect(movesShown(page)).toHaveCount(ply + 1);
  }
  await expect(status(page)).toContainText("Black wins White has only two pieces left");
});

test("the keyboard alone plays a game to a blocked side", async ({ page }) => {
  await friends(page);
  await page.keyboard.press("Tab");
  await expect(point(page, "a7")).toBeFocused();
  for (const name of GAMES.blocked.split(/[ x]/)) await press(page, name);
  await expect(status(page)).toContainText(
    "Black placed on f6. That blocked a mill. Black wins White is shut in",
  );
  await expect(point(page, "f6")).toHaveAccessibleName("f6, Black piece");
});

test("tapping fills the board, on an origin that is not secure", async ({ page, site }) => {
  await page.goto(`${site.replace(/127.0.0.1|localhost/, "merels.local")}?vs=friend`);
  await expect(point(page, "a7")).toBeVisible();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await tap(page, GAMES.fullBoard);
  await expect(status(page)).toContainText("Draw The board is full");
  await page.reload();
  await expect(status(page)).toContainText("Draw The board is full");
});

test("a house rule loses the full board", async ({ page }) => {
  await friends(page, "twelve,full-board=first-loses");
  await type(page, GAMES.fullBoard);
  await expect(status(page)).toContainText("Black wins The board is full, which under these rules loses");
});

test("a repetition is warned of, and then draws", async ({ page }) => {
  await friends(page, "nerenchi");
  await tap(page, part(GAMES.nerenchiRepetition, 0, -1));
  await expect(movesShown(page)).toHaveCount(40);
  await expect(status(page)).toContainText("has now stood twice");
  await tap(page, part(GAMES.nerenchiRepetition, -1));
  await expect(status(page)).toContainText("Draw The same position stood three times");
});

test("Morabaraba counts down its ten moves, in its own words", async ({ page }) => {
  await friends(page, "morabaraba");
  await type(page, part(GAMES.morabarabaTenMoves, 0, -2));
  await expect(status(page)).toContainText("Drawn in one move unless a cow is shot");
  await type(page, part(GAMES.morabarabaTenMoves, -2));
  await expect(status(page)).toContainText("Draw Ten moves each passed without a shot");
});

test("friends resign, take it back, and agree a draw", async ({ page }) => {
  await friends(page);
  await tap(page, "a7");
  await expect(movesShown(page)).toHaveCount(1);
  await confirm(page, "Resign");
  await expect(status(page)).toContainText("White wins Black resigned");
  await operate(page, "Undo");
  await expect(status(page)).toContainText("Black: place");
  await confirm(page, "Draw", "Accept");
  await expect(status(page)).toContainText("Draw Both sides agreed");
  await expect(movesShown(page)).toHaveCount(1);
});

test("a clock adds its increment, and runs out", async ({ page }) => {
  await page.clock.install();
  await friends(page);
  await newGame(page, ["Play against", "Friend here"], ["Clock", "1"], ["Seconds added", "5"]);
  await expect(page.getByRole("timer")).toHaveText(["1:00", "1:00"]);
  await tap(page, "a7 b6 d7");
  await expect(page.locator('[data-side="white"] .clock')).toHaveText(/1:0[1-5]/);
  await expect(page.locator('[data-side="black"] .clock')).not.toHaveText("1:00");
  await page.clock.runFor(66_000);
  await expect(status(page)).toContainText("White wins Black ran out of time");
});
