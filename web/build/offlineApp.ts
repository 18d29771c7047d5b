import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { SIMD_PROBE } from "../src/core/platform/simd.ts";
import { MANIFEST } from "./manifest.ts";

const PUBLIC_FILES = ["icon.svg", "cannot-start.js", "warm-up.js"];

function named(files: string[], pattern: RegExp): string {
  const file = files.find((each) => pattern.test(each));
  if (!file) throw new Error(`the build has no file like ${pattern}`);
  return file;
}

/** Adds the manifest and the service worker, and has the small core fetched beside the page's script. */
export const offlineApp: Plugin = {
  name: "offline-app",
  enforce: "post",
  transformIndexHtml(_, { path, bundle = {} }) {
    if (!path.endsWith("index.html")) return;
    const core = `./${named(Object.keys(bundle), /small_bg.*wasm$/)}`;
    return [
      { tag: "link", attrs: { rel: "manifest", href: "./manifest.webmanifest" }, injectTo: "head" },
      {
        tag: "link",
        attrs: { rel: "preload", href: core, as: "fetch", crossorigin: true },
        injectTo: "head",
      },
    ];
  },
  generateBundle(_, bundle) {
    const files = Object.keys(bundle).sort();
    const [simdCore, plainCore] = [named(files, /whole_simd_bg.*wasm$/), named(files, /whole_bg.*wasm$/)];
    const optional = files.filter((file) => /\.(bin|ftl)$/.test(file));
    const common = files.filter((file) => ![simdCore, plainCore, ...optional].includes(file));
    const script = readFileSync("build/sw.js", "utf8");
    const unhashed = Object.values(bundle).map((file) =>
      "source" in file && file.fileName.endsWith(".html") ? file.source : "",
    );
    const contents = [files, script, unhashed, PUBLIC_FILES.map((file) => readFileSync(`public/${file}`))];
    const version = createHash("sha256").update(contents.join()).digest("hex").slice(0, 16);
    const release = {
      version,
      common: [...common, ...PUBLIC_FILES],
      optional,
      simdCore,
      plainCore,
      simdProbe: SIMD_PROBE,
    };
    const emit = (fileName: string, source: string): string =>
      this.emitFile({ type: "asset", fileName, source });
    emit("sw.js", `const RELEASE = ${JSON.stringify(release)};\n${script}`);
    emit("manifest.webmanifest", JSON.stringify(MANIFEST));
  },
};
