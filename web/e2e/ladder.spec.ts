import type { Page } from "@playwright/test";
import {
  button,
  confirm,
  expect,
  firstGame,
  friends,
  fromMenu,
  movesShown,
  newGame,
  operate,
  playOn,
  point,
  status,
  tap,
  test,
  toMove,
  type,
} from "./support/test";

test.use({ viewport: { width: 360, height: 640 } });

const home = (page: Page) => page.locator(".home");

/** With three pieces a side, a diagonal beats Chick, who does not see those. */
async function beatChick(page: Page) {
  await newGame(page, ["House rules", ""], ["Pieces", "3"]);
  await expect(page.getByText("3 in hand")).toHaveCount(2);
  for (const [turn, move] of ["a7", "b6", "c5"].entries()) {
    await expect(movesShown(page)).toHaveCount(2 * turn);
    await tap(page, move);
  }
  await page.locator('[data-state="capturable"]').first().click();
}

test("a newcomer is asked one thing, beats the first opponent, and is one tap from the next", async ({
  page,
}) => {
  await page.clock.install({ time: new Date(2027, 2, 1, 22) });
  await page.addInitScript(() =>
    addEventListener("load", () => {
      const offer = Object.assign(new Event("beforeinstallprompt"), {
        prompt: async () => Object.assign(window, { asked: true }),
      });
      dispatchEvent(offer);
    }),
  );
  await firstGame(page);
  await expect(page.getByRole("region", { name: "Black" })).toContainText("Chick");
  await expect(button(page, "Install")).toBeHidden();
  await beatChick(page);
  await expect(status(page)).toContainText("You beat Chick! Chick has only two pieces left");
  await expect(status(page).getByRole("img")).toHaveAccessibleName("2 of 3 stars");
  await button(page, "Share").click();
  await expect(page.getByRole("img", { name: "I beat Chick!" })).toBeVisible();
  await button(page, "Close").click();
  await button(page, "Next: Frog").click();
  await expect(page.getByRole("region", { name: "Black" })).toContainText("Frog");

  // The next day begins at home, and a game that goes on opens at once.
  await page.clock.setSystemTime(new Date(2027, 2, 2, 9));
  await page.evaluate(() => sessionStorage.clear());
  await page.goto("./");
  await expect(home(page)).toContainText(/Next opponentFrog.*rated about 5\d\d.*Today’s puzzle.*One day/);
  await button(page, "Install").click();
  expect(await page.evaluate("asked")).toBe(true);
  await page.getByRole("button", { name: /^Play Twelve/ }).click();
  await point(page, "g1").click();
  await expect(movesShown(page)).toHaveCount(2);
  await page.evaluate(() => sessionStorage.clear());
  await page.goto("./");
  await expect(point(page, "g1")).toHaveAttribute("data-piece", "white");
  await confirm(page, "Resign");
  await expect(status(page)).toContainText(/Frog wins You resigned.*\(−\d+\)/);
  await expect(button(page, "Try again")).toBeFocused();

  // Stars, the rating and the streak outlast the games, and travel in a backup.
  await fromMenu(page, "Games");
  for (const left of [1, 0]) {
    await button(page, "Delete this game").first().click();
    await button(page, "Delete").click();
    await expect(page.locator(".game-row")).toHaveCount(left);
  }
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Save a backup").click()]);
  await page.goto(page.url().replace("127.0.0.1", "merels.local"));
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Restore").click()]);
  await chooser.setFiles(await saved.path());
  await page.getByRole("dialog").getByRole("button", { name: "Restore" }).click();
  await expect(page.getByRole("alert")).toContainText("restored");
  await fromMenu(page, "Home");
  await expect(home(page)).toContainText("2 days in a row");
  await fromMenu(page, "Opponents");
  await expect(page.getByText(/rated about 4\d\d · 2 of 57 stars/)).toBeVisible();
  await page.getByRole("button", { name: /^Lion/ }).click();
  await expect(page.getByRole("region", { name: "Black" })).toContainText("Lion");
});

test("what the opponent did is said, and a rule's notice stays until the player has moved", async ({
  page,
}) => {
  await page.goto(`./#/analysis?${new URLSearchParams({ start: "WW./..W/W../W..B.B/..B/.../B.. w 0 0" })}`);
  await playOn(page);
  await type(page, "f6-g7xa1");
  await expect(movesShown(page)).toHaveCount(2);
  await expect(status(page).locator(".status-event")).toHaveText(/^Chick moved \w\d to \w\d\./);
  await expect(status(page)).toContainText("Chick may now fly");
  await operate(page, "Coach");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText(/Chick may now fly.*Hint again/);
});

test("Morabaraba's own door opens its own board, and another look can be chosen", async ({ page }) => {
  await firstGame(page);
  await page.goto("./morabaraba.html");
  await button(page, "Play Morabaraba").click();
  await expect(page).toHaveTitle(/^Morabaraba/);
  await expect(status(page)).toContainText("Your turn: place a cow");
  await tap(page, "a7");
  const [board, piece] = [page.locator(".board .picture"), page.locator(".board .piece").first()];
  await expect(board).toHaveAttribute("data-board", "stone");
  await expect(piece).toHaveAttribute("data-stone", "caps-dark");
  await operate(page, "Settings");
  for (const name of ["Cloth", "Glass"]) await page.getByRole("radio", { name }).check();
  await page.reload();
  await expect(board).toHaveAttribute("data-board", "cloth");
  await expect(piece).toHaveAttribute("data-stone", "glass-dark");
});

test("a capture flies to the taker's pile and is felt, unless those are switched off", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.addInitScript("window.felt = []; navigator.vibrate = (pattern) => felt.push(pattern)");
  await page.addInitScript(
    "addEventListener('animationstart', (event) => event.animationName === 'capture' && event.target.getAnimations()[0].pause())",
  );
  await friends(page);
  await tap(page, "a7 b6 d7 d6 g7 b6");
  const flying = page.locator('.piece[data-state="taken"]');
  await page.waitForFunction(
    () => document.querySelector('.piece[data-state="taken"]')?.getAnimations()[0]?.playState === "paused",
  );
  await flying.evaluate((piece) => Object.assign(piece.getAnimations()[0], { currentTime: 899 }));
  const [end, pile] = [
    await flying.boundingBox(),
    await page.locator('[data-side="white"] .taken .stone').boundingBox(),
  ];
  expect(Math.hypot(end.x - pile.x, end.y - pile.y)).toBeLessThan(12);
  await expect.poll(() => page.evaluate("felt.at(-1).length")).toBe(3);

  await operate(page, "Settings");
  for (const name of ["Vibration", "Animations"]) await page.getByRole("checkbox", { name }).uncheck();
  await button(page, "Close").click();
  await page.evaluate("felt.length = 0");
  await tap(page, "a1 a4");
  await expect(movesShown(page)).toHaveCount(7);
  expect(await page.evaluate("[felt.length, document.getAnimations().length]")).toEqual([0, 0]);
});

for (const size of ["100%", "150%"]) {
  test(`with text at ${size}, a turn is in reach and a notice covers none of it`, async ({ page }) => {
    await page.addInitScript(
      "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }",
    );
    await page.goto("./?vs=computer&opponent=hare");
    await page.evaluate((fontSize) => Object.assign(document.documentElement.style, { fontSize }), size);
    await toMove(page);
    await tap(page, "a7");
    await expect(movesShown(page)).toHaveCount(2);
    await expect(page.getByRole("alert")).toContainText("not saving");
    const needed = [
      ".board",
      ".stage-top",
      ".stage-bottom",
      ".toast",
      ".status-event",
      ".status strong",
      ".game-tools-row",
    ];
    const boxes = [];
    for (const part of needed) {
      await expect(page.locator(part), part).toBeInViewport({ ratio: 0.99 });
      boxes.push(await page.locator(part).boundingBox());
    }
    boxes.sort((a, b) => a.y - b.y);
    for (const [index, { y }] of boxes.slice(1).entries())
      expect(y + 1).toBeGreaterThan(boxes[index].y + boxes[index].height);
  });
}
