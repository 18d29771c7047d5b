/** Plays a game through each proxy in `deploy`, which must be installed. Only its names, ports and paths are changed. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { GAMES } from "../support/games";
import { alternate, test } from "../support/online";
import { newFolder, startServer } from "../support/server";
import { expect, newGame, status } from "../support/test";

const DOMAIN = "merels.example.org";
/** Longer than the server keeps an idle connection. */
const IDLE_MS = 35_000;

const recipe = (name: string, server: string) =>
  readFileSync(`../deploy/${name}`, "utf8").replace("127.0.0.1:7312", server);

const PROXIES = {
  caddy(folder: string, server: string, port: number) {
    const options = `{\nadmin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\nhttps_port ${port}\n}\n`;
    writeFileSync(`${folder}/Caddyfile`, options + recipe("Caddyfile", server));
    return spawn("caddy", ["run"], {
      cwd: folder,
      env: { ...process.env, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder },
      stdio: "ignore",
    });
  },
  nginx(folder: string, server: string, port: number) {
    const certificate = `req -x509 -newkey rsa:2048 -nodes -subj /CN=${DOMAIN} -keyout privkey.pem -out fullchain.pem`;
    execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "ignore" });
    const site = recipe("nginx.conf", server)
      .replace("443", `127.0.0.1:${port}`)
      .replaceAll(`/etc/letsencrypt/live/${DOMAIN}`, folder);
    writeFileSync(
      `${folder}/nginx.conf`,
      `daemon off; pid ${folder}/pid; events {} http { access_log off; ${site} }`,
    );
    return spawn("nginx", ["-c", `${folder}/nginx.conf`, "-e", `${folder}/log`], { stdio: "ignore" });
  },
};

for (const [index, [name, start]] of Object.entries(PROXIES).entries()) {
  test(`a game goes through ${name}, also after a pause, and nobody there is the host`, async ({
    visit,
    page,
    errors,
  }) => {
    test.slow();
    const unit =
      /^ExecStart=\S+ serve (.*) --data/m.exec(readFileSync("../deploy/merels.service", "utf8"))?.[1] ?? "";
    const [server, port] = [await startServer({ args: unit.split(" ") }), 17_443 + index];
    const proxy = start(resolve(newFolder()), new URL(server.url).host, port);
    try {
      const url = `https://${DOMAIN}:${port}/`;
      await expect(async () => expect((await page.goto(url))?.status()).toBe(200)).toPass();
      const sender = await visit(url, { ignoreHTTPSErrors: true });
      await newGame(sender, ["Play against", "Online"]);
      const link = await sender.getByRole("textbox", { name: "Invitation" }).inputValue();
      const [players, moves] = [
        [sender, await visit(link, { ignoreHTTPSErrors: true })],
        GAMES.blocked.split(" "),
      ];
      await alternate(players, moves.slice(0, 4).join(" "));
      await page.waitForTimeout(IDLE_MS);
      await alternate(players, moves.slice(4).join(" "), 4);
      await expect(status(players[1])).toContainText("You win");
      const ask = (body: object) =>
        page.evaluate(
          async (body) => (await fetch("api/club", { method: "POST", body })).status,
          JSON.stringify(body),
        );
      expect(await ask({ command: "open" })).toBe(403);
      await expect.poll(() => errors).toEqual([expect.stringContaining("403")]);
      errors.length = 0;
    } finally {
      proxy.kill();
      await Promise.all([once(proxy, "exit"), server.stop()]);
    }
  });
}
