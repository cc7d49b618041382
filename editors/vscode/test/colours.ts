// Runs the grammars in the engine that VS Code uses.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createOnigScanner, createOnigString, loadWASM } from "vscode-oniguruma";
import { INITIAL, parseRawGrammar, Registry } from "vscode-textmate";
import { contributes } from "../package.json";

/** The tests run from out/test. */
export const EXTENSION = join(__dirname, "../..");
export const REPOSITORY = join(EXTENSION, "../..");

export function read(...path: string[]): string {
  return readFileSync(join(...path), "utf8");
}

const engine = readFileSync(require.resolve("vscode-oniguruma/release/onig.wasm"));
const registry = new Registry({
  onigLib: loadWASM(engine).then(() => ({ createOnigScanner, createOnigString })),
  loadGrammar(scope) {
    const path = contributes.grammars.find((it) => it.scopeName === scope)?.path;
    return Promise.resolve(path ? parseRawGrammar(read(EXTENSION, path), path) : null);
  },
});

export interface Coloured {
  /** Each piece that has a scope, with the innermost one, less the language's name. */
  tokens: [text: string, scope: string][];
  /** Whether the text ends inside a comment, a string or the like. */
  isOpen: boolean;
}

export async function colour(language: string, text: string): Promise<Coloured> {
  const grammar = await registry.loadGrammar(`source.${language}`);
  assert.ok(grammar);
  const tokens: Coloured["tokens"] = [];
  let state = INITIAL;
  for (const line of text.split(/\r?\n/)) {
    const result = grammar.tokenizeLine(line, state);
    state = result.ruleStack;
    for (const { startIndex, endIndex, scopes } of result.tokens) {
      const piece = line.slice(startIndex, endIndex).trim();
      const scope = scopes.slice(1).at(-1)?.replace(`.${language}`, "");
      if (piece && scope) tokens.push([piece, scope]);
    }
  }
  return { tokens, isOpen: state.depth > 1 };
}
