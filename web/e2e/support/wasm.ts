import { readdirSync, readFileSync } from "node:fs";

/** A build of the whole core in this process, with all of the engine's data. It takes and gives JSON. */
export async function wholeCore(build: "whole" | "whole_simd") {
  const { Core, initSync } = await import(`../../src/core/api/wasm/whole.js?${build}`);
  initSync({ module: readFileSync(`src/core/api/wasm/${build}_bg.wasm`) });
  const core = new Core();
  for (const file of readdirSync("../data/engine")) {
    core.learn(file.replace(".bin", ""), readFileSync(`../data/engine/${file}`));
  }
  return (request: object): string => core.call(JSON.stringify(request), false);
}
