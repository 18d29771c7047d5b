import {
  button,
  excuse,
  expect,
  friends,
  movesShown,
  newGame,
  point,
  status,
  tap,
  test,
} from "./support/test";

test("a browser with no SIMD and no BroadcastChannel plays the engine", async ({ page, context }) => {
  await context.addInitScript(() => {
    Object.assign(window, { BroadcastChannel: undefined });
    WebAssembly.validate = () => false;
  });
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto("./?vs=computer&level=8");
  await point(page, "a7").click();
  await expect(movesShown(page)).toHaveCount(2);
  expect(fetched.filter((url) => url.includes("simd_bg"))).toEqual([]);
});

test("a browser that is too old gets a plain sentence, and the guide", async ({ page, context }) => {
  await context.addInitScript(() => Object.assign(window, { HTMLDialogElement: undefined }));
  await page.goto("./");
  await expect(page.locator("body")).toContainText("This browser is too old for Merels", {
    useInnerText: true,
  });
  await page.getByRole("link", { name: "its guide to the game" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
});

test("a page whose script does not arrive says so, and starts when the network is back", async ({
  page,
  errors,
}) => {
  await page.route("**/index-*.js", (route) => route.abort(), { times: 1 });
  await page.goto("./");
  await expect(page.getByText("Merels could not be loaded")).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(page.getByText("Which game would you like?")).toBeVisible();
  excuse(errors, /Failed to load/);
});

test("in a split screen, both clocks are in sight", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 320 });
  await friends(page);
  await newGame(page, ["Play against", "Friend here"], ["Clock", "1"]);
  await expect(page.getByRole("timer")).toHaveCount(2);
  for (const clock of await page.getByRole("timer").all())
    await expect(clock).toBeInViewport({ ratio: 0.99 });
});

test("sound comes back after a call has interrupted it", async ({ page, context }) => {
  await context.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.heard = 0;
    OscillatorNode.prototype.start = function (when) {
      window.audio = this.context;
      window.heard += Number(this.context.state === "running");
      start.call(this, when);
    };
  });
  await friends(page);
  await tap(page, "a7");
  await page.waitForFunction(() => window.audio?.state === "running");
  await page.evaluate("audio.suspend().then(() => { heard = 0 })");
  await status(page).click();
  await page.waitForFunction(() => audio.state === "running");
  await tap(page, "b6");
  await page.waitForFunction(() => heard > 0);
});

for (const [width, height] of [
  [320, 320],
  [360, 360],
  [320, 480],
  [568, 320],
]) {
  test(`the whole board shows at ${width} x ${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const address of ["?vs=friend", "#/analysis", "#/lesson?id=board", "#/puzzle", "#/editor"]) {
      await page.goto(`./${address}`);
      for (const corner of ["a7", "g7", "a1", "g1"]) {
        await expect(point(page, corner), address).toBeInViewport({ ratio: 0.99 });
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth), address).toBe(width);
    }
    await friends(page);
    await tap(page, "a1 g7");
    await button(page, "Undo").click();
    await expect(movesShown(page)).toHaveText(["a1"]);
  });
}
