import { defineConfig } from "@playwright/test";
import tests from "../playwright.config";

/** `cargo xtask bench` runs these one at a time. They print rows of its table, and judge nothing by time. */
export default defineConfig(tests, {
  testDir: ".",
  testMatch: "*.bench.ts",
  outputDir: "../test-results",
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 120_000 },
  reporter: "./rows.ts",
  projects: [{ name: "http" }, { name: "wasm", testIgnore: "http.bench.ts" }],
});
