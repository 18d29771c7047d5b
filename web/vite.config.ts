import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  build: {
    target: ["chrome105", "safari16.4", "firefox115"],
    modulePreload: { polyfill: false },
  },
  server: { proxy: { "/api": { target: process.env.MERELS_API ?? "http://127.0.0.1:7312", ws: true } } },
});
