import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, fromMenu, point, status, tap, test, type } from "./support/test";

/** White wins at once with g4-g7. After g4-f4, Black does. */
const SHARP = "WW./.../.../.....W/..B/.../BB. w 0 0";
const analysis = (query: Record<string, string>) => `./#/analysis?${new URLSearchParams(query)}`;
const tree = (page: Page) => page.locator(".tree");
const now = (page: Page) => page.locator(".tree [aria-current]");

test("variations and comments are made, reordered and kept across a reload", async ({ page }) => {
  await page.goto("./");
  await fromMenu(page, "Analysis");
  await expect(page.locator(".value")).toHaveCount(24);
  await tap(page, "d6 d2 b4");
  await expect(now(page)).toHaveText("2. b4");
  await button(page, "One move back").click();
  await expect(now(page)).toHaveText("d2");
  await type(page, "f4 d6");
  await expect(status(page)).toContainText("d6 is occupied");
  await button(page, "Annotate").click();
  await page.getByLabel("Comment").fill("<b>quieter</b> {really}");
  await page.getByRole("radio", { name: "!?" }).check();
  await expectAccessible(page);
  await button(page, "Make this the main line").click();
  const text = "1. d6d22. f4!?<b>quieter</b> {really}2. b4";
  await expect(tree(page)).toHaveText(text);
  // The key is pressed in the very moment in which the tree is back.
  await page.addInitScript(() =>
    new MutationObserver((_, observer) => {
      if (document.querySelector(".tree [aria-current]")?.textContent !== "2. f4!?") return;
      observer.disconnect();
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown" }));
    }).observe(document, { childList: true, subtree: true }),
  );
  await page.reload();
  await expect(tree(page)).toHaveText(text);
  await expect(point(page, "b4")).toHaveAttribute("data-piece", "white");
  await button(page, "Annotate").click();
  await button(page, "Delete from here").click();
  await button(page, "Delete").click();
  await expect(page.locator(".tree-variation")).toHaveCount(0);
  await expectAccessible(page);
});

test("two tabs that change one analysis both keep their work", async ({ page, context }) => {
  await page.goto(analysis({ moves: "d6" }));
  await expect(now(page)).toHaveText("1. d6");
  const other = await context.newPage();
  await other.goto(page.url());
  await type(other, "d2");
  await expect(now(other)).toHaveText("d2");
  await type(page, "f4");
  await expect(page.getByRole("alert")).toContainText("kept as a copy");
  await Promise.all([page.reload(), other.reload()]);
  await expect(tree(page)).toHaveText("1. d6f4");
  await expect(tree(other)).toHaveText("1. d6d2");
});

test("proved values differ from estimates, and each capture has its own", async ({ page }) => {
  await page.goto(analysis({ start: SHARP }));
  await expect(page.locator(".balance-bar")).toHaveText("White wins in 1 · proved");
  await expect(page.locator('.value[data-move^="g4-g7"]:has(rect)')).toHaveText("W1");
  await button(page, "All moves").click();
  await expect(page.getByRole("dialog").getByRole("listitem").last()).toContainText("Proved: Loss in 1");
  await page.goto(analysis({ moves: "a7 a1 d7 b4 c4 d1", rules: "morabaraba,flying=4" }));
  await page.keyboard.press("Escape");
  await expect(page.getByRole("img", { name: /^Estimated chances: Dark wins/ })).toBeVisible();
  await tap(page, "g7");
  await expect(page.locator(".value")).toHaveCount(3);
  await page.getByRole("checkbox", { name: "Engine" }).uncheck();
  await expect(page.locator(".value")).toHaveCount(0);
});

test("the editor says why a position is impossible, and hands on a possible one", async ({ page }) => {
  await page.goto("./#/editor");
  await expect(status(page)).toContainText("is possible");
  await tap(page, "a7 d7 g4");
  await expect(page.getByLabel("Position")).toHaveValue("WW./.../.../.....W/.../.../... w 9 9");
  await button(page, "One more in Black’s hand").click();
  await expect(status(page)).toContainText("Hands of 9 and 10 do not fit White being to move");
  await button(page, "Empty hands").click();
  await expect(status(page)).toContainText("Black has fewer than three pieces");
  await expect(button(page, "Analyse")).toBeDisabled();
  await expectAccessible(page);
  await page.reload();
  await page.getByRole("group", { name: "Pieces to put" }).getByRole("radio", { name: "Black" }).check();
  await tap(page, "e3 a1 d1");
  await expect(page.getByLabel("Position")).toHaveValue(SHARP);
  await button(page, "Analyse").click();
  await expect(page.locator(".balance-bar")).toContainText("White wins in 1");
  await button(page, "Play on").click();
  await page.getByRole("radio", { name: "Fox" }).check();
  await button(page, "Start").click();
  await expect(page.getByRole("region", { name: "Black" })).toContainText("Fox");
  await expect(status(page)).toContainText("Your turn: fly");
});
