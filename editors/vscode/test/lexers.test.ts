// Holds the extension to the front ends, by reading their sources and their samples.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { extname, join } from "node:path";
import { test } from "node:test";
import { contributes, version } from "../package.json";
import { colour, EXTENSION, read, REPOSITORY } from "./colours";

const isWord = (text: string) => /^\w+$/.test(text);

/** The keywords and the punctuation in a front end's `Kind::from_text`, with the kind of each. */
function spellings(crate: string): { text: string; kind: string }[] {
  const arms = read(REPOSITORY, "crates", crate, "src/generated.rs").matchAll(/b(".+") => Some\(Self::(\w+)\)/g);
  return [...arms].map(([, text = "", kind = ""]) => ({ text: JSON.parse(text) as string, kind }));
}

/** Jzero has some of Java's tokens, and reserves two names. */
function jzeroTokens(): string[] {
  const source = read(REPOSITORY, "crates/lang-java/src/jzero/dialect/tokens.rs");
  const kinds = new Set(/^fn is_in_jzero[^]*?^}/m.exec(source)?.[0].replace(/\/\/.*/g, "").match(/\w+/g));
  const reserved = /Name if matches!\(text, (.*?)\)/.exec(source)?.[1]?.match(/\w+/g);
  assert.ok(reserved);
  // The lexer gives `var` a kind, but it is a name to Jzero.
  const shared = spellings("lang-java").filter(({ text, kind }) => kinds.has(kind) && text !== "var");
  return [...shared.map((it) => it.text), ...reserved];
}

function tokensOf(language: string): string[] {
  if (language === "jzero") return jzeroTokens();
  const tokens = spellings(`lang-${language}`).map((it) => it.text);
  return language === "simple-c" ? [...tokens, ...tokens.filter(isWord).map((it) => it.toUpperCase())] : tokens;
}

/** In parentheses, Micro's `TRUE` is a keyword and its `DO` a name, so a word is tried both ways. */
async function isColouredAsKeyword(language: string, word: string): Promise<boolean> {
  const { tokens } = await colour(language, `${word}\n(${word})`);
  return tokens.some(([text, scope]) => text === word && /^(keyword|storage|constant\.language)/.test(scope));
}

const everyKeyword = [...contributes.languages.map((it) => it.id), "java"].flatMap(tokensOf).filter(isWord);
const lookalikes = everyKeyword.flatMap((it) => [it, it.toUpperCase(), it.toLowerCase(), `${it}2`, `x${it}`]);

for (const { id, extensions, configuration } of contributes.languages) {
  test(`${id}: the grammar's keywords are the lexer's`, async () => {
    const coloured = new Set<string>();
    for (const word of new Set(lookalikes)) {
      if (await isColouredAsKeyword(id, word)) coloured.add(word);
    }
    assert.ok(coloured.size > 10);
    assert.deepEqual(coloured, new Set(tokensOf(id).filter(isWord)));
  });

  test(`${id}: each of the lexer's operators is one token`, async () => {
    const operators = tokensOf(id).filter((it) => /^[-+*/\\%^=!<>&|:]+$/.test(it) && !["</", "/>"].includes(it));
    assert.ok(operators.length > 5);
    for (const operator of operators) {
      assert.deepEqual((await colour(id, operator)).tokens, [[operator, "keyword.operator"]]);
    }
  });

  test(`${id}: the samples have its extension, and leave nothing open`, async () => {
    const folder = join(REPOSITORY, "test_data", id);
    const samples = readdirSync(folder).filter((name) => extname(name) && !name.startsWith("broken"));
    assert.deepEqual(new Set(samples.map((name) => extname(name))), new Set(extensions));
    for (const name of samples) assert.ok(!(await colour(id, read(folder, name))).isOpen, name);
  });

  test(`${id}: the comments that the editor writes are coloured as comments`, async () => {
    const { comments } = JSON.parse(read(EXTENSION, configuration)) as {
      comments: { lineComment: string; blockComment?: [string, string] };
    };
    const forms = [`${comments.lineComment} "if 1`, comments.blockComment?.join(' "if\n1 ') ?? []].flat();
    for (const form of forms) {
      const { tokens } = await colour(id, `${form}\nafter`);
      assert.deepEqual(tokens.pop(), ["after", "variable.other"]);
      assert.deepEqual(new Set(tokens.map(([, scope]) => scope.split(".")[0])), new Set(["comment"]));
    }
  });
}

test("the extension has the version of the crates", () => {
  assert.equal(version, /^version = "(.*)"/m.exec(read(REPOSITORY, "Cargo.toml"))?.[1]);
});
