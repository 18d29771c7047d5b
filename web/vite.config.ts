import { defineConfig, type PluginOption, runnerImport } from "vite";

const LOCALE = process.env.MERELS_LOCALE ?? "en";
const MESSAGES = { "#messages": `/src/locales/${LOCALE}` };
const define = { "import.meta.env.LOCALE": JSON.stringify(LOCALE) };

const ICONS = [192, 512].flatMap((size) => [
  { src: `icons/plain-${size}.png`, sizes: `${size}x${size}`, type: "image/png" },
  { src: `icons/maskable-${size}.png`, sizes: `${size}x${size}`, type: "image/png", purpose: "maskable" },
]);

/** The manifest and the service worker. A build from source does not install this plugin. */
async function offlineApp(): Promise<PluginOption> {
  const { VitePWA } = await import("vite-plugin-pwa");
  return VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: "Merels",
      short_name: "Merels",
      description: "Twelve Men's Morris and Morabaraba",
      theme_color: "#f6f2ea",
      background_color: "#f6f2ea",
      icons: ICONS,
    },
    // With no `skipWaiting`, a new version takes over only once every tab of the old one has closed.
    workbox: {
      globPatterns: ["**/*.{html,svg}", "assets/*"],
      ignoreURLParametersMatching: [/./],
      navigateFallback: null,
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
}

/** Writes the guide into guide.html, which needs no script. */
const staticGuide: PluginOption = {
  name: "static-guide",
  async transformIndexHtml(html, { path }) {
    if (!path.endsWith("guide.html")) return html;
    const config = { define, resolve: { alias: MESSAGES } };
    const { module } = await runnerImport<{ fill: (html: string) => string }>(
      "/src/guide/static.tsx",
      config,
    );
    return module.fill(html);
  },
};

const language: PluginOption = {
  name: "language",
  transformIndexHtml: (html) => html.replace('lang="en"', `lang="${LOCALE}"`),
};

/** `--mode offline` runs the core in workers. Otherwise the page asks its server. */
export default defineConfig(({ mode }) => ({
  base: "./",
  plugins: [language, staticGuide, mode === "offline" && offlineApp()],
  define,
  resolve: {
    alias: { ...MESSAGES, "#transport": mode === "offline" ? "/src/api/workers.ts" : "/src/api/http.ts" },
  },
  build: {
    target: ["chrome105", "safari16.4", "firefox115"],
    modulePreload: { polyfill: false },
    assetsInlineLimit: 0,
    rolldownOptions: { input: ["index.html", "guide.html"] },
  },
  server: { proxy: { "/api": { target: process.env.MERELS_API ?? "http://127.0.0.1:7312", ws: true } } },
}));
