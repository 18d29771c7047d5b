import { startServer } from "../e2e/support/server";
import { test } from "../e2e/support/test";
import { wholeCore } from "../e2e/support/wasm";
import { game, input, row } from "./rows";

test("requests", async () => {
  const tables = process.env.MERELS_TABLES;
  const server = await startServer({ tables });
  const ask = async (path: string, body?: object) => {
    const response = await fetch(
      `${server.url}api/${path}`,
      body && { method: "POST", body: JSON.stringify(body) },
    );
    const text = await response.text();
    if (!response.ok) throw new Error(text);
    return JSON.parse(text);
  };
  await row("HTTP", "View 60 plies", () => ask("call", { view: game("usual") }));
  await row("HTTP", "View 2,000 plies", () => ask("call", { view: game("long") }));
  await row("HTTP", "Import the deep tree", () =>
    ask("call", { import: { text: input("tree.pgn"), skip: 0 } }),
  );
  const [simd, plain] = [await wholeCore("whole_simd"), await wholeCore("whole")];
  for (const plies of [12, 30]) {
    const analyse = {
      game: { rules: "twelve", moves: game("long").moves.slice(0, plies) },
      nodes: 2_000_000,
    };
    await row("HTTP", `Analyse after ${plies} plies, 2 million nodes`, () => ask("call", { analyse }));
    await row("WebAssembly", "The same analysis", () => simd({ analyse }));
    await row("WebAssembly", "The same, with no SIMD", () => plain({ analyse }));
  }
  for (const plies of tables ? [12, 40] : []) {
    const start = { rules: "twelve", moves: game("usual").moves.slice(0, plies) };
    const { position } = (await ask("call", { view: start })).view;
    await row("HTTP", `Probe every move after ${plies} plies`, () =>
      ask(`probe?${new URLSearchParams({ position })}`),
    );
    await row("HTTP", `Perfect's move after ${plies} plies`, () =>
      ask("call", { perfect: { game: start, seed: 1 } }),
    );
  }
  await server.stop();
});
