import { resolve } from "node:path";
import { defineConfig, type Plugin, runnerImport } from "vite";
import { doors } from "./build/doors.ts";
import { offlineApp } from "./build/offlineApp.ts";

const ALIASES = { "@": resolve("src"), "#data": resolve("../data") };

/** The guide's markup is written with no styles, which its page links to. */
const withoutStyles: Plugin = {
  name: "without-styles",
  enforce: "pre",
  resolveId: (id) => (id.endsWith(".css") ? "\0nothing" : null),
  load: (id) => (id === "\0nothing" ? "" : null),
};

/** Writes the guide into guide.html, which needs no script. */
const staticGuide: Plugin = {
  name: "static-guide",
  async transformIndexHtml(html, { path }) {
    if (!path.endsWith("guide.html")) return html;
    const { module } = await runnerImport<{ fill: (html: string) => string }>("/src/app/staticGuide.tsx", {
      resolve: { alias: ALIASES },
      plugins: [withoutStyles],
    });
    return module.fill(html);
  },
};

const TRANSPORTS: Record<string, string> = { offline: "src/core/api/offline.ts", test: "test/transport.ts" };

/** `--mode offline` runs the core in the browser. Otherwise the page asks its server. */
export default defineConfig(({ mode }) => ({
  base: "./",
  plugins: [staticGuide, doors, mode === "offline" && offlineApp],
  resolve: {
    alias: { ...ALIASES, "#transport": resolve(TRANSPORTS[mode] ?? "src/core/api/http.ts") },
  },
  test: { setupFiles: "test/setup.ts" },
  build: {
    // The same as `browserslist` in package.json.
    target: ["chrome95", "ios15.4", "safari15.4", "firefox115"],
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
    rolldownOptions: { input: ["index.html", "guide.html"] },
  },
  server: {
    fs: { allow: [".", "../data"] },
    proxy: { "/api": { target: process.env.MERELS_API ?? "http://127.0.0.1:7312", ws: true } },
  },
}));
