import { posix } from "node:path";
import { expect, test } from "vitest";

const raw = import.meta.glob("/src/**/*.{ts,tsx,ftl}", { query: "?raw", import: "default", eager: true });

function resolve(name, from) {
  const path = name.startsWith("#messages/")
    ? name.replace("#messages", "/src/locales/en").replace("?raw", "")
    : posix.join(posix.dirname(from), name);
  return ["", ".ts", ".tsx", "/index.ts"].map((end) => path + end).find((each) => each in raw) ?? [];
}

/** The files that are loaded with these. */
function loadedWith(...entries) {
  const found = new Set(entries);
  for (const path of found) {
    const imports = [...raw[path].matchAll(/^import (?!type )[^;]*?"([^"]+)";/gm)];
    for (const next of imports.flatMap(([, name]) => resolve(name, path))) found.add(next);
  }
  return [...found];
}

const lazy = Object.keys(raw).flatMap((path) =>
  [...raw[path].matchAll(/\bimport\("([^"]+)"\)/g)].flatMap(([, name]) => resolve(name, path)),
);

test.each([...new Set(lazy)])("%s brings every message that it names", (entry) => {
  const text = loadedWith("/src/main.tsx", entry)
    .map((path) => raw[path])
    .join("\n");
  const defined = new Set([...text.matchAll(/^([\w-]+) =/gm)].map(([, id]) => id));
  const named = [...text.matchAll(/\b(?:t|words)\("([\w-]+)/g)].map(([, id]) => id);
  expect(named.filter((id) => !defined.has(id))).toEqual([]);
});
