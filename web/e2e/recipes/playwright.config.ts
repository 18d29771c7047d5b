import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config";

const args = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP merels.example.org 127.0.0.1"];

export default defineConfig({
  ...tests,
  testDir: ".",
  outputDir: "../../test-results",
  use: { ...tests.use, ignoreHTTPSErrors: true, launchOptions: { ...tests.use?.launchOptions, args } },
  projects: [{ name: "http" }],
});
