import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer as createHttpServer, request } from "node:http";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import sirv from "sirv";
import { type Running, SITE } from "./server";

/**
 * `held` passes nothing until it is over, as in a tunnel. `dead` swallows all, and the connections that it has
 * touched never come back, as after a change of network. `reset` breaks them. `proxy` answers with an error page.
 */
export type Weather = "clear" | "slow" | "held" | "dead" | "reset" | "proxy";

const SLOW_MS = 250;
const PAGE = "<html><h1>502 Bad Gateway</h1></html>";
const ERROR = `HTTP/1.1 502 Bad Gateway\r\ncontent-type: text/html\r\ncontent-length: ${PAGE.length}\r\n\r\n${PAGE}`;

export interface Network extends Running {
  set: (weather: Weather) => void;
  /** Breaks the connections that there are, so that a browser does not try a dead one for a whole page. */
  forget: () => void;
}

/** A poor network between a browser and `target`, a server on this machine. */
export async function poorNetwork(target: string): Promise<Network> {
  const url = new URL(target);
  const port = Number(url.port);
  const links = new Set<{ ends: Socket[]; isDead: boolean; flush: () => void }>();
  let weather: Weather = "clear";
  const server = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    const waiting: (() => void)[] = [];
    let queue = Promise.resolve();
    const flush = () => {
      for (const act of waiting.splice(0)) queue = queue.then(act);
    };
    const link = { ends: [near, far], isDead: weather === "dead", flush };
    const pass = (act: () => void) => {
      const due = weather === "slow" ? new Promise((resolve) => setTimeout(resolve, SLOW_MS)) : undefined;
      if (!link.isDead) waiting.push(() => (due ? due.then(act) : act()));
      if (weather !== "held") flush();
    };
    for (const [from, to] of [link.ends, link.ends.toReversed()]) {
      from.setNoDelay().on("error", () => {});
      from.on("close", () => pass(() => to.end()));
      from.on("data", (bytes) => {
        if (weather === "reset") near.resetAndDestroy();
        else if (weather === "proxy" && from === near) near.end(ERROR);
        else pass(() => to.write(bytes));
      });
    }
    links.add(link);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  url.port = String((server.address() as AddressInfo).port);
  const set = (next: Weather) => {
    weather = next;
    for (const link of links) {
      link.isDead ||= next === "dead";
      if (next !== "held") link.flush();
    }
  };
  const forget = () => {
    for (const end of [...links].flatMap(({ ends }) => ends)) end.destroy();
  };
  const stop = async () => {
    server.close();
    forget();
  };
  return { url: url.href, set, forget, stop };
}

/** Serves the offline app with the online games of `api`, as the packaged program does. */
export async function packaged(api: string): Promise<Running> {
  const [files, port] = [sirv(SITE, { dev: true }), Number(new URL(api).port)];
  const page = readFileSync(`${SITE}/index.html`, "utf8").replace('content="no"', 'content="yes"');
  const sockets: { destroy(): void }[] = [];
  const host = createHttpServer((asked, response) => {
    const { url = "/", method, headers } = asked;
    if (/^\/(index.html)?(\?|$)/.test(url)) return response.setHeader("content-type", "text/html").end(page);
    if (!url.startsWith("/api/")) return files(asked, response);
    const onward = request({ host: "127.0.0.1", port, path: url, method, headers }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    asked.pipe(onward.on("error", () => response.destroy()));
  });
  host.on("upgrade", ({ url, headers }, near) => {
    const far = connect(port, "127.0.0.1");
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    sockets.push(
      near.on("error", () => far.destroy()),
      far.on("error", () => near.destroy()),
    );
    near.pipe(far).pipe(near);
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  const stop = async () => {
    host.close().closeAllConnections();
    for (const socket of sockets) socket.destroy();
  };
  return { url: `http://127.0.0.1:${(host.address() as AddressInfo).port}/`, stop };
}
