import type { Page } from "@playwright/test";
import { button, expect, friends, movesShown, newGame, tap, test } from "./support/test";

/** `SEEDS=20 STEPS=400 npm run e2e random` goes on for longer. */
const [SEEDS, STEPS] = [Number(process.env.SEEDS ?? 1), Number(process.env.STEPS ?? 120)];

/** Buttons that would rightly lose the kept game, or that open the system's own windows. */
const LEFT_ALONE = /Delete this game|Restore|Choose a file|Send to a friend/;

function chance(seed: number) {
  let state = seed * 2_654_435_761 + 1;
  return (below: number) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** Presses one of the matching controls that a finger could reach, without waiting for anything. */
function press(page: Page, selector: string, lot: number) {
  return page.evaluate(
    ([selector, lot, leftAlone]) => {
      const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
      const controls = [...within.querySelectorAll<HTMLElement>(selector)].filter(
        (each) =>
          each.checkVisibility() &&
          !leftAlone.test(each.ariaLabel ?? each.textContent ?? "") &&
          !each.closest(".game-row") &&
          (each.getAttribute("href") ?? "#").startsWith("#"),
      );
      controls[lot % controls.length]?.click();
    },
    [selector, lot, LEFT_ALONE] as const,
  );
}

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`random taps, keys and reloads break nothing and lose nothing (seed ${seed})`, async ({ page }) => {
    test.setTimeout(60_000 + 500 * STEPS);
    await friends(page, "nine");
    await tap(page, "a7 b6 d7");
    await expect(movesShown(page)).toHaveCount(3);
    await friends(page, "morabaraba");
    const lot = chance(seed + 1000 * test.info().project.name.charCodeAt(0));
    const keys = ["Escape", "Escape", "ArrowLeft", "ArrowRight", "Home", "End", "ArrowDown"];
    for (let step = 0; step < STEPS; step++) {
      const roll = lot(100);
      if (roll < 35) await press(page, '[data-point]:not([data-state="plain"])', lot(24));
      else if (roll < 42) await press(page, "[data-point]", lot(24));
      else if (roll < 75)
        await press(page, "button:not([data-point]), summary, a, [type=radio], [type=checkbox]", lot(999));
      else if (roll < 85) await press(page, ".primary, .tools > button", lot(99));
      else if (roll < 97) await page.keyboard.press(keys[lot(keys.length)]);
      else await page.reload();
      if (lot(3) === 0) await page.waitForTimeout(lot(80));
      expect(await page.locator(".toast").allTextContents()).not.toContainEqual(
        expect.stringContaining("did not work"),
      );
    }

    await page.keyboard.press("Escape");
    await page.goto("./#/games");
    await page.reload();
    await page
      .getByRole("button", { name: /Friend here Nine Men’s Morris .* 3 moves/ })
      .last()
      .click();
    await expect(movesShown(page)).toHaveText(["a7", "b6", "d7"]);
    await newGame(page, ["Opponent", "Friend here"]);
    await expect(button(page, "Undo")).toBeDisabled();
    await page.locator('[data-state="target"]').first().click();
    await expect(button(page, "Undo")).toBeEnabled();
  });
}
