import { startServer } from "../support/server";
import { expect, movesShown, point, test } from "../support/test";

const data = { rules: "twelve" };

test("other sites' pages are refused, and may still link here", async ({ request, site }) => {
  const status = async (headers: Record<string, string>) =>
    (await request.post("api/call", { data, headers })).status();
  expect(await status({ origin: new URL(site).origin })).toBe(200);
  expect(await status({ origin: "https://other.example" })).toBe(403);
  expect(await status({ origin: "null" })).toBe(403);
  expect(await status({ "sec-fetch-site": "cross-site" })).toBe(403);
  expect(await status({ host: "rebound.example", origin: "http://rebound.example" })).toBe(403);
  await expect(await request.get("./", { headers: { "sec-fetch-site": "cross-site" } })).toBeOK();
});

test("a domain is served once it is named", async ({ request }) => {
  const server = await startServer({ args: ["--domain", "club.example"] });
  const headers = { host: "club.example", origin: "https://club.example" };
  await expect(await request.post(`${server.url}api/call`, { data, headers })).toBeOK();
  await server.stop();
});

test("a link's preview has a picture at the address by which the server was reached", async ({
  request,
  site,
}) => {
  for (const [door, title] of [
    ["", "Merels"],
    ["morabaraba", "Morabaraba"],
    ["morabaraba.html", "Morabaraba"],
  ]) {
    const page = await (await request.get(`./${door}`)).text();
    expect(page).toContain(`<meta property="og:title" content="${title}`);
    const [, picture] = /"og:image" content="(.*?)"/.exec(page);
    expect(picture.startsWith(site)).toBe(true);
    await expect(await request.get(picture)).toBeOK();
  }
  expect((await request.get("./", { headers: { host: 'x"><b' } })).status()).toBe(403);
});

test("bad requests get their reason", async ({ request }) => {
  const garbled = await request.post("api/call", { data: { view: { rules: "twelve", moves: ["z9"] } } });
  expect([garbled.status(), (await garbled.json()).error]).toEqual([400, expect.stringContaining("z9")]);
  expect((await request.post("api/call", { data: " ".repeat((8 << 20) + 1) })).status()).toBe(413);
  expect((await request.get("..%2f..%2fCargo.toml")).status()).toBe(404);
});

test("the computer moves once the server is back", async ({ page, errors }) => {
  const first = await startServer();
  await page.route("**/api/call", async (route) => {
    if (route.request().postData()?.includes("choose")) await first.stop();
    await route.continue();
  });
  await page.goto(`${first.url}?vs=computer&level=1`);
  await point(page, "a7").click();
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  const second = await first.restart();
  await expect(movesShown(page)).toHaveCount(2);
  await second.stop();
  errors.length = 0;
});
