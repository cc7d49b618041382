// Run `npm ci` once, and then `npm run lint`.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const EXPLORER = "crates/cli/src/commands/dump_scopes/page/*.js";

/**
 * The explorer's scripts are joined into one, so whether a name is declared or used depends on all
 * of them. This lints a script with the others after it, and reports what falls within its own lines.
 */
function joinedWithItsNeighbours() {
  const lineCounts = new Map();
  return {
    preprocess(text, path) {
      lineCounts.set(path, text.split("\n").length);
      const neighbours = readdirSync(dirname(path))
        .map((name) => join(dirname(path), name))
        .filter((other) => other.endsWith(".js") && other !== path);
      return [[text, ...neighbours.map((other) => readFileSync(other, "utf8"))].join("\n")];
    },
    // A name that two scripts declare is a fatal error at the second place.
    postprocess: ([messages], path) => messages.filter(({ fatal, line }) => fatal || line <= lineCounts.get(path)),
  };
}

export default defineConfig(
  globalIgnores(["**/target/", "editors/vscode/{dist,out}/"]),
  js.configs.recommended,
  {
    rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" },
  },
  {
    files: ["**/*.mjs"],
    languageOptions: { globals: globals.nodeBuiltin },
  },
  {
    // The tests hand some of their functions to a browser.
    files: [".ci/**/*.mjs"],
    languageOptions: { globals: globals.browser },
  },
  {
    files: [EXPLORER],
    processor: joinedWithItsNeighbours(),
    languageOptions: { globals: globals.browser },
  },
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-floating-promises": [
        "error",
        { allowForKnownSafeCalls: [{ from: "package", package: "node:test", name: "test" }] },
      ],
    },
  },
);
