/** Firefox and WebKit as a system has them, which Playwright cannot drive, or else Playwright's own builds. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { type BrowserType, expect, firefox, webkit } from "@playwright/test";
import WebSocket from "ws";
import { programPath } from "./programs";
import { newFolder } from "./server";

export interface Driver {
  open(url: string): Promise<unknown>;
  /** The value of an expression in the page, which must be text. */
  read(expression: string): Promise<string>;
  click(x: number, y: number): Promise<unknown>;
  quit(): Promise<unknown>;
}

const clickAt = (x: number, y: number) => [
  {
    type: "pointer",
    id: "mouse",
    actions: [
      { type: "pointerMove", x, y },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ],
  },
];

/** Starts a program with a home of its own. `stop` also ends those that it has started. */
function start(program: string, args: (home: string) => string[]) {
  const home = resolve(newFolder());
  const env = { ...process.env, HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home };
  const child = spawn(program, args(home), { env, detached: true, stdio: ["ignore", "ignore", "pipe"] });
  const exited = once(child, "exit");
  const stop = () => child.pid && process.kill(-child.pid) && exited;
  return { lines: createInterface(child.stderr), stop: async () => stop() };
}

/** Firefox, over WebDriver BiDi. */
async function systemFirefox(program: string): Promise<Driver> {
  const { lines, stop } = start(program, (home) => [
    "--headless",
    "--remote-debugging-port=0",
    "--profile",
    home,
  ]);
  const address = await new Promise((found) =>
    lines.on("line", (line) => /ws:\S+/.exec(line)?.forEach(found)),
  );
  const socket = new WebSocket(`${address}/session`).on("error", () => {});
  await once(socket, "open");
  const ask = async (method: string, params: object) => {
    socket.send(JSON.stringify({ id: 1, method, params }));
    const { result, message } = JSON.parse(String(await once(socket, "message").then(([text]) => text)));
    if (!result) throw new Error(message);
    return result;
  };
  await ask("session.new", { capabilities: {} });
  const { context } = await ask("browsingContext.create", { type: "tab" });
  return {
    open: (url) => ask("browsingContext.navigate", { context, url, wait: "complete" }),
    read: async (expression) =>
      (await ask("script.evaluate", { expression, target: { context }, awaitPromise: true })).result?.value,
    click: (x, y) => ask("input.performActions", { context, actions: clickAt(x, y) }),
    quit: stop,
  };
}

async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

/** WebKitGTK on a screen of its own, over WebDriver. */
async function systemWebKit(program: string): Promise<Driver> {
  const port = await freePort();
  const { stop } = start("xvfb-run", () => ["--auto-servernum", program, `--port=${port}`]);
  const ask = async (path: string, body: object) => {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  };
  await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 30_000 });
  const { sessionId } = await ask("", { capabilities: {} });
  return {
    open: (url) => ask(`/${sessionId}/url`, { url }),
    read: (expression) => ask(`/${sessionId}/execute/sync`, { script: `return ${expression}`, args: [] }),
    click: (x, y) => ask(`/${sessionId}/actions`, { actions: clickAt(x, y) }),
    quit: stop,
  };
}

async function playwrights(type: BrowserType): Promise<Driver> {
  const browser = await type.launch({ executablePath: type.executablePath(), args: [] });
  const page = await browser.newPage();
  return {
    open: (url) => page.goto(url),
    read: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    quit: () => browser.close(),
  };
}

export const BROWSERS = {
  Firefox() {
    const program = programPath("FIREFOX", ["firefox-esr"]);
    return program ? systemFirefox(program) : playwrights(firefox);
  },
  WebKit() {
    const program = programPath("WEBKIT_DRIVER", ["WebKitWebDriver"]);
    return program ? systemWebKit(program) : playwrights(webkit);
  },
};
