import { test } from "../support/online";
import { startServer } from "../support/server";
import { button, expect, expectAccessible, newGame } from "../support/test";

test("the host opens a club to the network, whose address links then have, and closes it again", async ({
  visit,
}) => {
  const server = await startServer({ args: ["--club-address=127.0.0.2"] });
  const address = server.url.replace("127.0.0.1", "127.0.0.2");
  const host = await visit(server.url);
  await host.getByRole("link", { name: /Host a club/ }).click();
  await button(host, "Open to my network").click();
  await expect(host.getByText(address)).toBeVisible();
  await expect(host.getByRole("img", { name: "QR code" })).toBeInViewport({ ratio: 1 });
  await expectAccessible(host);
  const guest = await visit(`${address}#/lobby`);
  await expect(guest.getByText("2 people are here")).toBeVisible();
  await expect(guest.getByText("Host a club")).toBeHidden();
  await expect(host.getByText("2 people are here")).toBeVisible();
  await newGame(host, ["Play against", "Online"]);
  await expect(host.getByRole("textbox", { name: "Invitation" })).toHaveValue(
    new RegExp(`^${address}#/online`),
  );
  await host.goBack();
  await button(host, "Close it again").click();
  await button(host, "Close the club").click();
  await expect(guest.getByText("The server cannot be reached")).toBeVisible();
  await server.stop();
});
