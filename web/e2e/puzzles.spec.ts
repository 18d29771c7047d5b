import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  button,
  expect,
  expectAccessible,
  friends,
  fromMenu,
  link,
  point,
  status,
  tap,
  test,
} from "./support/test";

const PUZZLES = readFileSync("../data/puzzles.tsv", "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .map((row) => row.split("\t"))
  .map(([, at, line, , themes]) => ({ at, line: line.split(" "), themes }));

const address = (at: string) => `./#/puzzle?${new URLSearchParams({ at })}`;
const card = (page: Page) => page.locator(".stage-panel");

/** The puzzle on the screen. */
async function shown(page: Page) {
  await expect(status(page)).toContainText("to play and");
  const at = new URLSearchParams(page.url().split("?").at(-1)).get("at");
  return PUZZLES.filter((puzzle) => puzzle.at === at)[0];
}

/** The puzzle whose pieces stand on the board, where no address names it. */
async function onBoard(page: Page) {
  const cells = await page
    .locator("[data-point]")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.piece?.[0].toUpperCase() ?? ".").join(""));
  return PUZZLES.filter(({ at }) => at.replaceAll("/", "").startsWith(cells))[0];
}

async function solve(page: Page) {
  const { line } = await shown(page);
  for (const [ply, move] of line.entries()) {
    if (ply % 2 === 0) await tap(page, move);
    else
      await expect(status(page)).toContainText(
        new RegExp(`Yes, ${line[ply - 1]} .* ${move.split(/[-x]/)[0]}.* to find`),
      );
  }
  await expect(status(page)).toHaveAttribute("data-tone", "ending");
}

test("solving raises the rating, which a backup takes along with the best run and the lessons", async ({
  page,
  site,
}) => {
  await page.goto("./#/lesson?id=board");
  await point(page, "g7").click();
  await expect(button(page, "Continue")).toBeVisible();
  await fromMenu(page, "Puzzles");
  await expect(page.getByText("Your rating: 800")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Today’s puzzle" }).click();
  await expect(card(page)).toContainText("Daily puzzle");
  const daily = await shown(page);
  await solve(page);
  await expect(card(page)).toContainText("(+");
  const rating = /Your rating: \d+/.exec(await card(page).innerText())?.[0] ?? "none";
  await button(page, "Next puzzle").click();
  expect(await shown(page)).not.toBe(daily);

  await page.goto("./#/run");
  await expect(status(page)).toContainText("The clock starts with your move");
  const { line } = await onBoard(page);
  await tap(page, line.filter((_, ply) => ply % 2 === 0).join(" "));
  for (const lives of ["3 lives", "2 lives", "one life"]) {
    await expect(card(page)).toContainText(`1 solved · ${lives} left`);
    await button(page, "Skip, for a life").click();
  }
  await expect(page.getByRole("status")).toContainText(
    "One puzzle solvedThat was the third miss. That is your best",
  );
  await expect(page.getByRole("link", { name: "Missed puzzle" })).toHaveCount(3);
  await expectAccessible(page);

  await fromMenu(page, "Games");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save a backup").click(),
  ]);
  const elsewhere = site.replace("127.0.0.1", "merels.local");
  await page.goto(`${elsewhere}#/games`);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Restore").click()]);
  await chooser.setFiles(await download.path());
  await page.getByRole("dialog").getByRole("button", { name: "Restore" }).click();
  await expect(page.getByRole("alert")).toContainText("restored");
  await fromMenu(page, "Puzzles");
  await expect(page.getByText(rating)).toBeVisible();
  await expect(page.getByText("Solved", { exact: true })).toBeVisible();
  await expect(page.getByText("Your best: 1")).toBeVisible();
  await page.goto(`${elsewhere}#/lesson?id=board`);
  await expect(card(page)).toContainText("Step 2 of 3");
});

test("a timed run ends with its time", async ({ page }) => {
  await page.clock.install();
  await page.goto("./#/run");
  await button(page, "Skip, for a life").click();
  await expect(page.getByRole("timer")).toHaveText(/2:5/);
  await page.clock.runFor(180_000);
  await expect(page.getByRole("status")).toContainText("Time is up");
  await button(page, "Run again").click();
  await expect(page.getByRole("timer")).toHaveText("3:00");
});

test("a wrong try is refuted and rated once, a hint has two steps, and the line opens for analysis", async ({
  page,
}) => {
  const [{ at, line }] = PUZZLES.filter(
    ({ line, themes }) => line.length === 3 && themes === "double-threat placing" && !line[0].includes("x"),
  );
  await page.goto(address(at));
  await shown(page);
  const wrong = await page
    .locator(`[data-state="target"]:not([data-point="${line[0]}"])`)
    .first()
    .getAttribute("data-point");
  await tap(page, wrong ?? "");
  await expect(status(page)).toContainText(`${wrong} does not win`);
  await expect(status(page)).toContainText(/placed.*does not win.*(can answer|can go on)/);
  await expect(card(page)).toContainText("(−");
  const rated = await card(page).locator(".exercise-head").innerText();
  await expectAccessible(page);
  await button(page, "Try again").click();
  await expect(point(page, wrong ?? "")).not.toHaveAttribute("data-piece");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText("Threaten two mills at once");
  await expect(page.locator('.ring[data-kind="hint"]')).toHaveCount(0);
  await button(page, "Show the answer").click();
  await expect(page.locator('.ring[data-kind="hint"]')).toHaveCount(1);
  await solve(page);
  await expect(status(page)).toContainText("That is the solution");
  expect(await card(page).locator(".exercise-head").innerText()).toBe(rated);
  await link(page, "Analyse").click();
  await expect(page.locator(".tree")).toContainText(line[2]);
});

test("a player gets puzzles of their own game, played and analysed under the rules of their proof", async ({
  page,
}) => {
  await friends(page, "morabaraba,flying=4");
  await fromMenu(page, "Puzzles");
  await page.getByRole("link", { name: "Blockade" }).click();
  const puzzle = await shown(page);
  expect(puzzle.themes).toContain("blockade");
  await expect(status(page)).toContainText(/(Dark|Light) to play/);
  await expect(card(page)).toContainText("Morabaraba");
  await page.reload();
  expect(await shown(page)).toBe(puzzle);
  await solve(page);
  await expect(status(page)).toContainText("With no legal move");
  await expect(link(page, "Analyse")).toHaveAttribute("href", /rules=morabaraba&/);

  await page.goto(address("nonsense"));
  await expect(page.getByRole("alert")).toContainText("names no puzzle");
  expect(await shown(page)).toBeDefined();
});
