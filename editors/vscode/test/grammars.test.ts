// The places where a language's tokens are not what a reader of C would guess.

import assert from "node:assert/strict";
import { test } from "node:test";
import { colour } from "./colours";

/** Each key of `expected` is a token of `text`, and has that scope wherever it stands. */
function colours(title: string, language: string, text: string, expected: Record<string, string>) {
  test(`${language}: ${title}`, async () => {
    const { tokens, isOpen } = await colour(language, text);
    for (const [piece, scope] of Object.entries(expected)) {
      const scopes = tokens.filter(([it]) => it === piece).map(([, it]) => it);
      assert.deepEqual(new Set(scopes), new Set([scope]), piece);
    }
    assert.ok(!isOpen);
  });
}

colours("a string spans lines and has no escapes", "micro", 'STRING s := "a\nb -- c\\"; INT n;', {
  "b -- c\\": "string.quoted.double",
  INT: "storage.type",
});

colours("the keywords of other years are names too", "micro", "INT DO, TRUE; DO := DO - TRUE; REPEAT -- on", {
  DO: "variable.other",
  TRUE: "variable.other",
  REPEAT: "keyword.control",
});

colours("a whole condition is a constant", "micro", "FOR (; TRUE; ) WHILE ( FALSE ) x1 := f(.5);", {
  TRUE: "constant.language",
  FALSE: "constant.language",
  WHILE: "keyword.control",
  x1: "variable.other",
  f: "entity.name.function",
  ".5": "constant.numeric",
});

colours("two slashes divide", "yarrgh", "set n loot // 2.5 ; # half", {
  "//": "keyword.operator",
  "2.5": "constant.numeric",
  "# half": "comment.line.number-sign",
});

colours("a quote may be a character", "simple-c", `c = '"'; d = '\\''; print("a\\"b"); If = 1;`, {
  [`'"'`]: "string.quoted.single",
  "\\'": "constant.character.escape",
  b: "string.quoted.double",
  If: "variable.other",
});

for (const language of ["simple-c", "jzero"]) {
  colours("an unclosed string ends with its line", language, 'print("oops);\nint n;', { int: "storage.type" });
}

colours("a class and a number", "jzero", "public class my_book { double var; f() { var = 1.5e-3; } }", {
  my_book: "entity.name.type",
  var: "variable.other",
  "1.5e-3": "constant.numeric",
});

colours("a page's text is no code", "wig", 'const html P = <html>if "a // b <[who]> <!-- <[no]> --></html>; int n;', {
  'if "a // b': "meta.embedded.block.html",
  who: "variable.other",
  "<[no]>": "comment.block.html",
  int: "storage.type",
});

colours("a tag has attributes and gaps", "wig", '<html><input name="a>b" size=100%/><a href=<[link]>>go</a></html>', {
  input: "entity.name.tag",
  size: "entity.other.attribute-name",
  "a>b": "string.quoted.double",
  "100%": "string.unquoted",
  "/>": "punctuation.definition.tag",
  link: "variable.other",
  go: "meta.embedded.block.html",
});

colours("a string spans lines", "wig", 's = "one\ntwo \\" three"; exit P;', {
  three: "string.quoted.double",
  exit: "keyword.control",
});
