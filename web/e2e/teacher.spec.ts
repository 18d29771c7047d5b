import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  button,
  confirm,
  expect,
  expectAccessible,
  friends,
  fromMenu,
  link,
  movesShown,
  playOn,
  point,
  status,
  tap,
  test,
  toMove,
  type,
} from "./support/test";

/** White wins at once with g4-g7. After g4-f4, Black does. */
const SHARP = "WW./.../.../.....W/..B/.../BB. w 0 0";
const BOOK = JSON.parse(readFileSync("../data/openings.json", "utf8"));
const review = (query: Record<string, string>) =>
  `./#/analysis?${new URLSearchParams({ ...query, review: "1" })}`;
const card = (page: Page) => page.locator(".review-now");

test("a side that began lost is shown its mistake, with the punishment played out", async ({ page }) => {
  await page.goto(review({ moves: "b2 d2 b6 d3 b4xd3 d5 g1 g7 f6 d6 d7 d1 c5 d3xc5" }));
  await page.getByRole("button", { name: /^Black/ }).click();
  await expect(page.getByText("Black was lost before making a move")).toBeVisible();
  await page.getByRole("button", { name: /^2… d3\?/ }).click();
  await expect(card(page)).toContainText("d3 misses the block on b4");
  await expect(point(page, "b4")).toHaveAttribute("data-piece", "white");
  await expectAccessible(page);
});

test("a finished game is reviewed with one tap, and its notes can be shared", async ({ page }) => {
  await friends(page, "twelve,pieces=3");
  await type(page, "d7 f6 a7 d2 g7xf6");
  await button(page, "Review").click();
  await expect(card(page)).toContainText(/Black lost.*Accuracy.*d2 misses the block on g7\. Better is g7/);
  await expect(page.getByRole("slider")).toHaveValue("3");
  await expect(page.getByText(/With perfect play, .* changed the outcome/)).toBeVisible();
  await button(page, "Share").click();
  await page.getByRole("checkbox", { name: "Include the review’s notes" }).check();
  await expect(page.getByLabel("Record", { exact: true })).toHaveValue(
    /d2\?\? \{This turns .*\} \(2\.\.\. g7.* 1-0\n$/s,
  );
  await button(page, "Close").click();
  await button(page, "Show the better line").click();
  await expect(page.locator(".tree [aria-current]")).toHaveText("2… g7");
});

test("a mistake is tried again, its answer shows in mid-capture, and Back stays in Analysis", async ({
  page,
}) => {
  await page.goto(review({ start: SHARP, moves: "g4-f4 e3-g1xf4" }));
  await button(page, "Try again").click();
  await expect(status(page)).toContainText("Find a better move than g4-f4");
  await tap(page, "g4-e4");
  await expect(status(page)).toContainText("g4-e4 misses the mill on g7.");
  await expectAccessible(page);
  await type(page, "g4-g7xd1");
  await expect(status(page)).toContainText("Yes, g4-g7xd1 is better");
  await button(page, "Done").click();

  await button(page, "Try again").click();
  await toMove(page);
  await tap(page, "g4-g7");
  await expect(page.locator('[data-state="capturable"]')).toHaveCount(3);
  await button(page, "Show the answer").click();
  await expect(status(page)).toContainText("The answer is g4-g7x");
  await expect(page.locator(".arrow")).toHaveCount(1);
  await page.goBack();
  await expect(card(page)).toContainText("g4-f4 misses the mill on g7");
});

test("a lost game's mistake comes back as a puzzle, and again the next day", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2027, 2, 1, 12));
  await page.goto("./#/analysis?moves=d7+f6+b2+f2");
  await playOn(page, "Crab");
  await tap(page, "a1");
  await expect(movesShown(page)).toHaveCount(2);
  await confirm(page, "Resign");
  await fromMenu(page, "Games");
  await button(page, "Insights").click();
  await expect(page.getByRole("heading", { name: "Overlooking a threat" })).toBeVisible();
  await expectAccessible(page);
  await link(page, "Practise your mistakes").click();
  await expect(status(page)).toContainText("Find a better move than a1");
  await tap(page, "f4");
  await button(page, "Done").click();
  await expect(page.getByText("The next comes back tomorrow")).toBeVisible();
  await page.clock.setFixedTime(new Date(2027, 2, 2, 12));
  await page.reload();
  await expect(status(page)).toContainText("Find a better move than a1");
});

test("games are filtered, and analyses have names that tell them apart", async ({ page }) => {
  for (const rules of ["twelve", "nine"]) {
    await friends(page, rules);
    await tap(page, "d6");
    await expect(movesShown(page)).toHaveCount(1);
  }
  for (const move of ["d2", "f4"]) {
    await page.goto(`./#/analysis?moves=d6`);
    await expect(page.locator(".tree [aria-current]")).toHaveText("1. d6");
    await type(page, move);
    await expect(page.locator(".tree [aria-current]")).toHaveText(move);
    await fromMenu(page, "Games");
  }
  await expect(page.locator(".game-row")).toHaveCount(2);
  await page.getByRole("combobox", { name: "Game" }).selectOption("nine");
  await expect(page.locator(".game-row")).toHaveText([/Nine Men/]);
  await button(page, "Analyses").click();
  await expect(page.locator(".game-row")).toHaveText([/d6 f4/, /d6 d2/]);
});

test("the explorer shows which lost move resists best", async ({ page }) => {
  await page.goto("./#/explorer");
  const rows = page.locator(".explorer-moves tbody tr");
  await expect(rows).toHaveCount(4);
  await rows.first().click();
  await expect(rows.first()).toContainText("Best try.");
  await expect(rows.last()).toContainText(/\d+ of 22 replies beat it/);
  await expectAccessible(page);
  await page.reload();
  await expect(page.locator('[data-piece="white"]')).toHaveCount(1);
});

test("a line of the forced win is shown, and then played from memory", async ({ page }) => {
  await page.goto("./#/openings");
  await expect(link(page, "Start")).toBeVisible();
  await expectAccessible(page);
  await link(page, "Start").click();
  const [{ turns }] = BOOK[0].lines;
  for (const isLed of [true, false]) {
    for (const [index, { right }] of turns.entries()) {
      await expect(page.getByText(`Move ${index + 1} of`)).toBeVisible();
      await expect(status(page)).toContainText(isLed ? `Play ${right}` : "Find the move that wins");
      await toMove(page);
      await type(page, right);
    }
    await expect(status(page)).toContainText("You are winning");
    if (isLed) await button(page, "Now from memory").click();
  }
  await link(page, "Openings").click();
  await expect(page.getByText("You know 1 of")).toBeVisible();
});
