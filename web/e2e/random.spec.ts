import type { Page } from "@playwright/test";
import { button, expect, friends, movesShown, newGame, tap, test } from "./support/test";

/** `SEEDS=20 STEPS=400 npm run e2e random` goes on for longer, and `SEED=7` replays one and prints its steps. */
const { SEED, SEEDS = 1 } = process.env;
const STEPS = Number(process.env.STEPS ?? 80);

/** Buttons that would rightly lose the kept game, or that open the system's own windows. */
const LEFT_ALONE = /Delete this game|Restore|Choose a file|Send/;

function chance(seed: number) {
  let state = seed * 2_654_435_761 + 1;
  return (below: number) => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** Counts the page's unanswered calls. Analysis goes on for as long as it is watched, so it is left out. */
function countCalls() {
  const [{ fetch }, { postMessage }, open] = [window, Worker.prototype, new Set()];
  window.openCalls = open;
  window.fetch = (url, options) => {
    const answer = fetch(url, options);
    const done = () => open.delete(answer);
    if (!/^\{"(analyse|prove)/.test(options?.body)) open.add(answer);
    answer.then(done, done);
    return answer;
  };
  Worker.prototype.postMessage = function (message) {
    if (message.request && !/^\{"(analyse|prove)/.test(message.request)) open.add(this);
    this.addEventListener("message", ({ data }) => data === "started" || open.delete(this));
    this.terminate = () => [open.delete(this), Worker.prototype.terminate.call(this)];
    postMessage.call(this, message);
  };
}

/**
 * Waits until the page is at rest, and then presses a control for each lot, all before it can answer. So a seed
 * gives the same presses on a fast machine and a slow one. Gives the names of what was pressed.
 */
function press(page: Page, lots: [selector: string, lot: number][]) {
  return page.evaluate(
    async ([lots, leftAlone]) => {
      const nameOf = (control: HTMLElement) =>
        control.dataset.point ??
        control.ariaLabel ??
        (control.textContent || control.closest("label")?.textContent);
      const inReach = (selector: string) =>
        [
          ...(
            [...document.querySelectorAll("dialog[open]")].at(-1) ?? document
          ).querySelectorAll<HTMLElement>(selector),
        ].filter(
          (each) =>
            each.checkVisibility() &&
            !leftAlone.test(nameOf(each) ?? "") &&
            !each.closest(".game-row, .toast, .lines") &&
            (each.getAttribute("href") ?? "#").startsWith("#"),
        );
      const isBusy = () =>
        window.openCalls.size > 0 ||
        !document.querySelector("main > :not(.toasts)") ||
        document.querySelector(".status")?.textContent?.includes("thinking");
      for (let [before, calm] = ["", 0]; calm < 4; ) {
        await new Promise((resolve) => setTimeout(resolve, 25));
        const now = inReach("button, a, input")
          .map((each) => nameOf(each) + each.dataset.state)
          .join();
        [before, calm] = [now, now === before && !isBusy() ? calm + 1 : 0];
      }
      return lots.map(([selector, lot]) => {
        const controls = inReach(selector);
        const control = controls[lot % controls.length];
        control?.click();
        return control && nameOf(control);
      });
    },
    [lots, LEFT_ALONE] as const,
  );
}

const CONTROLS = [
  ...Array(5).fill('[data-point]:not([data-state="plain"])'),
  ...Array(5).fill("button:not([data-point]), summary, a, [type=radio], [type=checkbox]"),
  "[data-point]",
  ".primary, .tools > button, .main-tools > button, .menu > *",
];

for (let seed = Number(SEED ?? 1); seed <= Number(SEED ?? SEEDS); seed++) {
  test(`random taps, keys and reloads break nothing and lose nothing (seed ${seed})`, async ({ page }) => {
    test.setTimeout(60_000 + 500 * STEPS);
    await page.addInitScript(countCalls);
    await friends(page, "nine");
    await tap(page, "a7 b6 d7");
    await expect(movesShown(page)).toHaveCount(3);
    await friends(page, "morabaraba");
    const lot = chance(seed);
    const keys = ["Escape", "Escape", "ArrowLeft", "ArrowRight", "Home", "End", "ArrowDown"];
    for (let step = 0; step < STEPS; step++) {
      const roll = lot(100);
      const lots = Array.from({ length: roll < 85 ? 1 + lot(3) : 0 }, () => [
        CONTROLS[lot(CONTROLS.length)],
        lot(999),
      ]);
      const done = await press(page, lots);
      if (roll >= 85) done.push(roll < 97 ? keys[lot(keys.length)] : "reload");
      if (roll >= 97) await page.reload();
      else if (roll >= 85) await page.keyboard.press(done[0]);
      if (process.env.SEED) console.log(step, done.join(" + "));
      expect(await page.locator(".toast").allTextContents()).not.toContainEqual(
        expect.stringContaining("did not work"),
      );
    }

    await page.keyboard.press("Escape");
    await page.goto("./#/games");
    await page.reload();
    await page
      .getByRole("button", { name: /Friend here Nine Men’s Morris .* 2 moves/ })
      .last()
      .click();
    await expect(movesShown(page)).toHaveText(["a7", "b6", "d7"]);
    await newGame(page, ["Play against", "Friend here"]);
    await expect(button(page, "Undo")).toBeDisabled();
    await page.locator('[data-state="target"]').first().click();
    await expect(button(page, "Undo")).toBeEnabled();
  });
}
