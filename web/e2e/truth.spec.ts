import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  button,
  confirm,
  expect,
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

const SHARP = "WW./.../.../.....W/..B/.../BB. w 0 0";
const record = (page: Page) => page.getByLabel("Record", { exact: true });

test("play after a resignation is a variation, and the result stays with the game", async ({ page }) => {
  await friends(page);
  await tap(page, "a7 b6 d7");
  await expect(movesShown(page)).toHaveCount(3);
  await confirm(page, "Resign");
  await button(page, "Review").click();
  await expect(page.getByText("No mistake stands out")).toBeVisible();
  await tap(page, "g1");
  await button(page, "Share").click();
  await expect(record(page)).toHaveValue(/2\. d7 \(2\. d7 g1\) 1-0\n$/);
  await button(page, "Close").click();
  await button(page, "Moves").click();
  await button(page, "Annotate").click();
  await button(page, "Make this the main line").click();
  await button(page, "Share").click();
  await expect(record(page)).toHaveValue(/Result "\*".*g1 \*\n$/s);
});

test("a lesson's board plays the mill that its words name", async ({ page }) => {
  await page.goto("./#/lesson?id=capturing");
  for (const move of ["f6xd5", "f6xa1"]) {
    await toMove(page);
    await type(page, move);
    await button(page, "Continue").click();
  }
  await expect(status(page)).toContainText("take the right piece");
  await type(page, "g7xd5");
  await expect(status(page)).toContainText("closes a mill between them");
  await expect(page.locator('.mill[data-lit="true"]')).toHaveCount(1);
  await expect(status(page)).toContainText("Black placed on d2. That closed a mill and took");
});

test("the coach names the capture that follows", async ({ page }) => {
  await page.goto("./#/analysis?moves=d7+f6+b2+f2");
  await playOn(page);
  await operate(page, "Coach");
  await expect(status(page)).toContainText("threatens a mill on f4");
  await tap(page, "b4");
  await expect(status(page)).toContainText(/Take another look at b4.* f4/);
});

test("the tally leaves out set-up and unplayed games, and analysis counts as help", async ({ page }) => {
  await page.goto(`./#/analysis?${new URLSearchParams({ start: SHARP })}`);
  await playOn(page);
  await expect(status(page)).toContainText("Your turn");
  await type(page, "g4-g7xa1");
  await expect(status(page)).toContainText("You beat Chick");
  await page.goto("./?vs=computer&level=1");
  await confirm(page, "Resign");
  await operate(page, "Rematch");
  await expect(movesShown(page)).toHaveCount(1);
  await fromMenu(page, "Games");
  await expect(page.locator(".game-row")).toHaveText([/You won Set-up position/]);
  await button(page, "Insights").click();
  await expect(page.getByText("Your commonest mistake")).toBeVisible();
  await expect(page.locator(".tally")).toBeHidden();

  await page.goto("./?vs=computer&level=1");
  await point(page, "b6").click();
  await expect(movesShown(page)).toHaveCount(2);
  await fromMenu(page, "Games");
  await button(page, "Review").first().click();
  await expect(page.locator(".graph")).toBeVisible();
  await fromMenu(page, "Home");
  await page.getByRole("button", { name: "Continue" }).click();
  await confirm(page, "Resign");
  await expect(status(page)).toContainText("With help, so not rated");
  await fromMenu(page, "Games");
  await button(page, "Insights").click();
  await expect(page.locator(".tally", { hasText: "Mouse" }).locator("td")).toHaveText(["0", "0", "1"]);
});

test("the daily puzzle is solved even with a hint, and changes at midnight", async ({ page }) => {
  await page.clock.install({ time: new Date(2027, 2, 1, 22) });
  await page.goto("./#/puzzles");
  await page.getByRole("link", { name: "Today’s puzzle" }).click();
  await expect(status(page)).toContainText("to play and");
  const [address, at] = [page.url(), new URLSearchParams(page.url().split("?").at(-1)).get("at")];
  const row = readFileSync("../data/puzzles.tsv", "utf8")
    .split("\n")
    .find((each) => each.includes(at));
  await button(page, "Hint").click();
  await type(
    page,
    row
      .split("\t")[2]
      .split(" ")
      .filter((_, ply) => ply % 2 === 0)
      .join(" "),
  );
  await expect(status(page)).toContainText("That is the solution");
  await fromMenu(page, "Puzzles");
  await expect(page.locator(".badge")).toHaveText("Solved");
  await page.clock.fastForward("03:00:00");
  await expect(page.getByText(/Tuesday/)).toBeVisible();
  await expect(page.locator(".badge")).toBeHidden();
  await page.getByRole("link", { name: "Today’s puzzle" }).click();
  await expect(status(page)).toContainText("to play and");
  expect(page.url()).not.toBe(address);
});

test("Set up takes a pasted position at once, and hands on no other", async ({ page }) => {
  await page.goto("./#/editor");
  await page.getByLabel("Position").fill("nonsense");
  await expect(button(page, "Analyse")).toBeDisabled();
  await page.getByLabel("Position").fill(SHARP);
  await expect(point(page, "g4")).toHaveAttribute("data-piece", "white");
  await button(page, "Analyse").click();
  await expect(page.locator(".balance-bar")).toContainText("White wins in 1");
});

test("a hint in mid-capture rings the piece to take", async ({ page }) => {
  await friends(page);
  await tap(page, "a7 b6 d7 d6 g7");
  await expect(status(page)).toContainText("A mill!");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Hint: take");
  const [, name] = /Hint: take (\w\d)/.exec(await status(page).innerText());
  const [ring, piece] = [
    await page.locator('.ring[data-kind="hint"]').boundingBox(),
    await point(page, name).boundingBox(),
  ];
  expect(Math.hypot(ring.x - piece.x, ring.y - piece.y)).toBeLessThan(piece.width / 2);
});

test("a fair start says so until the player has moved, with either colour", async ({ page }) => {
  await page.goto("./");
  await newGame(page, ["Fair start", "Always"], ["You play", "Black"]);
  await expect(movesShown(page)).toHaveCount(5);
  await expect(status(page)).toContainText("fair start");
  await newGame(page, ["You play", "White"]);
  await expect(movesShown(page)).toHaveCount(4);
  await expect(status(page)).toContainText("fair start");
});
