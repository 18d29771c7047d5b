import { expect, test } from "@playwright/test";
import { BROWSERS } from "../support/browsers";
import { hostSite } from "../support/server";

/** What the page shows, and where the first legal tap is. */
function look() {
  const open = ["capturable", "target", "movable"].map((state) =>
    document.querySelector(`[data-state="${state}"]`),
  );
  const box = open.find(Boolean)?.getBoundingClientRect();
  return JSON.stringify({
    tap: box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round),
    board: [...document.querySelectorAll("[data-point]")]
      .map(({ dataset }) => dataset.state + dataset.piece)
      .join(),
    ending: document.querySelector('.status[data-tone="ending"]')?.textContent,
    moves: document.querySelectorAll(".moves button").length,
    notices: document.querySelector(".toasts")?.textContent,
  });
}

for (const [name, launch] of Object.entries(BROWSERS)) {
  test(`${name} plays a whole game against the engine, and still has it after a reload`, async () => {
    test.setTimeout(180_000);
    const [host, browser] = [await hostSite(), await launch()];
    const seen = async () => JSON.parse(await browser.read(`(${look})()`));
    const until = async (holds) => {
      await expect.poll(async () => !!holds(await seen()), { intervals: [50], timeout: 30_000 }).toBe(true);
      return seen();
    };
    try {
      await browser.open(`${host.url}?vs=computer&level=7`);
      let now = await until(({ tap }) => tap);
      while (!now.ending) {
        const { tap, board } = now;
        // A second tap on one spot would be taken for a double tap.
        await new Promise((resolve) => setTimeout(resolve, 360));
        await browser.click(...tap);
        now = await until((next) => next.ending || (next.tap && next.board !== board));
      }
      expect(now).toMatchObject({ ending: expect.stringContaining("Owl wins"), notices: "" });
      // The list of moves is drawn a moment after the board. It is whole once it has Owl's last reply.
      now = await until(({ moves }) => moves % 2 === 0);
      await browser.open(host.url);
      const again = await until(({ ending, moves }) => ending && moves >= now.moves);
      expect(again).toMatchObject({ moves: now.moves, board: now.board });
    } finally {
      await Promise.all([browser.quit(), host.stop()]);
    }
  });
}
