import { GAMES, part } from "./support/games";
import {
  button,
  confirm,
  expect,
  expectAccessible,
  firstGame,
  friends,
  fromMenu,
  movesShown,
  newGame,
  operate,
  playOut,
  point,
  status,
  tap,
  test,
  type,
} from "./support/test";

test("a game is lost to the computer, and the rematch with Black begins fair and says why", async ({
  page,
}) => {
  await firstGame(page);
  await newGame(page, ["Opponent", "Python"]);
  await playOut(page);
  await expect(status(page)).toContainText("Python wins You");
  await expect(button(page, "Try again")).toBeVisible();
  await operate(page, "Rematch");
  await expect(page.locator('.stage-bottom [data-side="black"]')).toContainText("You");
  await expect(movesShown(page)).toHaveCount(5);
  await expect(status(page)).toContainText("White can force a win from the empty board");
  await newGame(page, ["You play", "Black"], ["Fair start", "Never"]);
  await expect(movesShown(page)).toHaveCount(1);
  await fromMenu(page, "Games");
  await button(page, "Insights").click();
  await expect(page.getByRole("row", { name: "Python" }).getByRole("cell")).toHaveText(["0", "0", "1"]);
  await button(page, "Played").click();
  await expectAccessible(page);
  await page.getByRole("button", { name: /You lost/ }).click();
  await expect(status(page)).toContainText("Python wins");
});

test("refusals are explained", async ({ page }) => {
  await friends(page, "morabaraba,remake=no-return,pieces=5");
  await tap(page, "a7 a7");
  await expect(status(page)).toContainText("a7 is occupied");
  await tap(page, "a1 d7 d1 c5 g1xc5 b2 c3 g7 a1");
  await expect(status(page)).toContainText("a1 stands in a mill");
  await expect(point(page, "c3")).toHaveAccessibleName("c3, Light cow, can be shot");
  await tap(page, "c3 f2 g1");
  await expect(status(page)).toContainText("First choose one of your cows");
  await tap(page, "g7 f4");
  await expect(status(page)).toContainText("f4 is not next to g7");
  await tap(page, "g4 f2-f4 g4-g7");
  await expect(status(page)).toContainText("just left a mill on g7");
  await type(page, "knight");
  await expect(status(page)).toContainText("Type a move like");
});

test("undo and redo work in mid-capture and after the end", async ({ page }) => {
  await friends(page, "twelve,pieces=3");
  await tap(page, "a7 b6 d7 d6 g7");
  await expect(status(page)).toContainText("A mill!");
  await button(page, "Undo").click();
  await expect(point(page, "g7")).not.toHaveAttribute("data-piece");
  await button(page, "Undo").click();
  await expect(movesShown(page)).toHaveCount(3);
  await operate(page, "Redo");
  await operate(page, "Redo");
  await expect(status(page)).toContainText("A mill!");
  await tap(page, "b6");
  await expect(status(page)).toContainText("White wins");
  await operate(page, "Undo");
  await expect(status(page)).toContainText("White: place");
  await operate(page, "Redo");
  await expect(status(page)).toContainText("White wins");
});

test("against the computer, undo takes back a pair of moves, and a hint can be played", async ({ page }) => {
  await page.goto("./?vs=computer&level=8");
  await point(page, "b6").click();
  await expect(status(page)).toContainText("thinking");
  await button(page, "Undo").click();
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Hint: place on");
  await expect(page.locator("[data-piece]")).toHaveCount(0);
  const hinted = /place on (\w\d)/.exec((await status(page).textContent()) ?? "")?.[1] ?? "";
  await tap(page, hinted);
  await expect(movesShown(page)).toHaveCount(2);
  await button(page, "Undo").click();
  await expect(page.locator("[data-piece]")).toHaveCount(0);
});

test("stepping looks back without changing the game", async ({ page }) => {
  await friends(page);
  await tap(page, "a7 b6 d7");
  await expect(movesShown(page)).toHaveCount(3);
  await operate(page, "Moves");
  await button(page, "a7").click();
  await expect(page.locator("[data-piece]")).toHaveCount(1);
  await page.keyboard.press("ArrowRight");
  await expect(status(page)).toContainText("Black placed on b6. One move ago");
  await tap(page, "g1");
  await expect(page.locator("[data-piece]")).toHaveCount(3);
  await expect(movesShown(page)).toHaveCount(3);
});

test("a bad address is explained, and there is still a way to play", async ({ page, errors }) => {
  await page.goto("./?vs=friend&rules=<b>chess</b>");
  await expect(page.getByRole("alert")).toContainText('"<b>chess</b>" is not a rule set');
  await expect(page.getByText("Which game would you like?")).toBeVisible();
  errors.length = 0;
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await friends(page);
    await tap(page, "a7 b6 d7 d6 g7 a7");
    await expect(status(page)).toContainText("no piece on a7");
    await expectAccessible(page);
    for (const name of ["New game", "Rules", "Settings", "Game menu"]) {
      await operate(page, name);
      await expect(page.getByRole("dialog")).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press("Escape");
      await expect(button(page, "Game menu")).toBeFocused();
    }
    await confirm(page, "Resign");
    await expect(status(page)).toContainText("resigned");
    await expectAccessible(page);
    for (const name of ["Home", "Opponents"]) {
      await fromMenu(page, name);
      await expect(page.locator(".sheet .portrait").first()).toBeVisible();
      await expectAccessible(page);
    }
  });
}

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [1280, 720],
]) {
  test(`at ${width} by ${height} the board keeps still, with targets of a fingertip`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await friends(page);
    const boxes = () =>
      page
        .locator("[data-point]")
        .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    const before = await boxes();
    for (const box of before) {
      expect(Math.min(box.width, box.height)).toBeGreaterThan(43);
      expect(box.bottom).toBeLessThanOrEqual(height);
      const overlaps = (other: DOMRect) =>
        Math.max(Math.abs(other.x - box.x), Math.abs(other.y - box.y)) < box.width - 0.1;
      expect(before.filter(overlaps)).toHaveLength(1);
    }
    for (const [start, end] of [
      [0, 15],
      [15, 24],
    ]) {
      await tap(page, part(GAMES.blocked, start, end));
      await expect(movesShown(page)).toHaveCount(end);
      expect(await boxes()).toEqual(before);
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}
