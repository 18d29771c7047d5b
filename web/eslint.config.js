/** Checks the built scripts, libraries included, against the oldest browsers: `browserslist` in package.json. */
import { readFileSync } from "node:fs";
import compat from "eslint-plugin-compat";

const { browserslist } = JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8"));

/** The page uses these only where it finds them. */
const OPTIONAL = ["navigator.vibrate", "navigator.userActivation", "Notification"];

export default {
  ...compat.configs["flat/recommended"],
  settings: { targets: browserslist, lintAllEsApis: true, polyfills: OPTIONAL },
};
