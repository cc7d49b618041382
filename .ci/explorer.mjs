// Clicks through the scope explorer in Chromium. Run it from the repository's root, with `scopewell`
// on PATH. Given a folder, it leaves the manual's picture there.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const [pictures] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), "explorer-"));
const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking", "--disable-component-update"],
});
const page = await browser.newPage();
page.on("pageerror", (error) => assert.fail(error));
page.on("request", (request) => assert.ok(request.isNavigationRequest(), `the page loads ${request.url()}`));
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** Opens the page of a project from the disk, as a user does. @param {Record<string, string>} files */
async function open(files) {
  const cwd = mkdtempSync(join(scratch, "project-"));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const html = execFileSync("scopewell", ["dump-scopes", "--format", "html", ...Object.keys(files)], { cwd, maxBuffer: 1 << 28 });
  writeFileSync(join(cwd, "page.html"), html);
  await page.emulateMedia({ colorScheme: "light" });
  await page.setViewportSize({ width: 1280, height: 680 });
  await page.goto(pathToFileURL(join(cwd, "page.html")).href);
}

const lineOf = (/** @type {number} */ number) => page.locator(`.line[data-number="${number}"]`);
const clickName = (/** @type {number} */ line, /** @type {string} */ name) => lineOf(line).getByText(name, { exact: true }).first().click();
const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);

/** @param {string} selector @param {RegExp} expected */
async function assertText(selector, expected) {
  // The page may draw its answer to a key a little later.
  const deadline = Date.now() + 5000;
  while (!expected.test(await page.locator(selector).innerText()) && Date.now() < deadline) {
    await page.waitForTimeout(20);
  }
  assert.match(await page.locator(selector).innerText(), expected);
}

/** @param {string[]} keys */
async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** @param {string} query */
async function search(query) {
  await press("/");
  await page.keyboard.insertText(query);
  await press("Enter");
}

/** @param {number} number */
async function assertCentred(number) {
  const [line, pane] = [await lineOf(number).boundingBox(), await page.locator("#source").boundingBox()];
  assert.ok(line && pane && Math.abs(line.y - pane.y - pane.height / 2) < 2 * line.height, `line ${number} is not centred`);
}

/** Runs in the page. Of all text that is drawn, it gives the one with the least contrast, by WCAG 2's formula. */
function leastContrast() {
  const luminance = (/** @type {string} */ colour) => {
    const channels = (colour.match(/[\d.]+/g) ?? []).map((it) => Number(it) / 255);
    const [red, green, blue] = channels.map((it) => (it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  /** @param {Element | null} element @returns {string} */
  const behind = (element) => {
    const colour = getComputedStyle(element ?? document.body).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" && element ? behind(element.parentElement) : colour;
  };
  const drawn = [...document.body.querySelectorAll("*")].filter((it) => it.checkVisibility());
  const ratios = drawn.flatMap((element) => [null, "::before", "::after"].flatMap((part) => {
    const style = getComputedStyle(element, part);
    const hasText = part ? style.content !== "none" : [...element.childNodes].some((it) => it instanceof Text && it.data.trim());
    const [dark, light] = [style.color, behind(element)].map(luminance).sort((a, b) => a - b);
    return hasText ? [{ ratio: (light + 0.05) / (dark + 0.05), text: element.textContent }] : [];
  }));
  return ratios.reduce((a, b) => (a.ratio < b.ratio ? a : b));
}

test("a name shows its lookup, and the keys lead on from it", async () => {
  await open({ "tally.micro": readFileSync("test_data/micro/tally.micro", "utf8") });
  await assertText("#problem-count", /1 warning/);
  await clickName(23, "total");
  await assertText("#details", /found: variable total on line 22[^]*hidden: variable total on line 4/);
  assert.equal(await page.locator("#source .hidden").count(), 1);
  await press("Enter");
  await assertText("#details", /total is declared on line 22/);
  await press("n");
  await assertText("#details", /total is written on line 23/);
  await lineOf(25).click({ position: { x: 400, y: 5 } });
  await assertText("#details", /Line 25 is in the function scope of main[^]*Visible here: \d+/);
  await press("Tab", "Tab", "Home", "ArrowDown", "Enter");
  await assertText("#details", /nl is declared on line 3/);
});

test("problems far down a file are counted, listed, marked and explained", async () => {
  await open({ "a.c": `${"\n".repeat(400)}int f(void) {\n  int twice;\n  int twice;\n  return late;\n}\nint late;\n` });
  await assertText("#problem-count", /2 errors/);
  await assertText("#problems", /403:7\s+`twice` is already declared[^]*404:10\s+cannot find variable `late`/);
  await assertText("#tree", /scope of f .*2 errors[^]*twice .*redeclared[^]*cannot find variable `late`/);
  assert.deepEqual(await page.locator(".has-error[data-sign] .fault").allTextContents(), ["twice", "late"]);
  await page.locator("#problems li").last().click();
  await assertCentred(404);
  await assertText("#details", /line 406: `late` is declared later[^]*declared too late: variable late on line 406/);
  await press("p");
  await assertText("#details", /line 402: the variable `twice` is first declared here/);
});

test("Back returns to the call, and a reload keeps the place and the theme", async () => {
  const main = '#include "half.h"\r\nint main(void) { return /* é😀 */ half(2); }\r\n';
  await open({ "a b&c/main.c": main, "a b&c/half.h": "int half(int n);\n", "half.c": "int half(int n) { return n / 2; }\n" });
  const light = await background();
  await clickName(2, "half");
  assert.match(page.url(), /#at=a%20b%26c\/main.c:2:34$/);
  await page.getByRole("link", { name: "half.c:1" }).first().click();
  assert.equal(await page.title(), "half.c – Scopewell");
  await page.locator("#theme").click();
  for (const leave of [() => page.goBack(), () => page.reload()]) {
    await leave();
    await assertText("#details", /half is called on line 2/);
    assert.notEqual(await background(), light);
  }
  await page.goto(page.url().replace(/#.*/, "#at=gone.c:9&scope=x&symbol=%"));
  await assertText("#details", /Click a name/);
});

test("a definition has the uses of its prototype", async () => {
  await open({ "a.c": "int down(int);\nint start(void) { return down(3); }\nint down(int n) { return n ? down(n - 1) : 0; }\n" });
  await assertText("#problem-count", /No problems/);
  await clickName(3, "down");
  await assertText("#details", /Other declarations: 1\s+line 1[^]*Uses: 2\s+line 2 call[^]*line 3 call/);
});

test("a macro's use is the macro, and what it declares is itself", async () => {
  await open({ "a.c": "#define LINKS int up; int id\nstruct node { LINKS; };\nint f(struct node *it) { return it->id; }\n#if 0\nint n;\n#endif\n" });
  await clickName(2, "LINKS");
  await assertText("#details", /It is the macro LINKS on line 1[^]*Declared by this use: 2\s+up\s+id/);
  await clickName(3, "id");
  await assertText("#details", /It is the member id on line 2/);
  await press("Enter");
  await page.reload();
  await assertText("#details", /id is declared by LINKS on line 2[^]*Uses: 2\s+line 1 cited[^]*line 3 read/);
  await search("5");
  await assertText("#details", /not analysed: this branch is skipped/);
});

test("a name in a macro's definition is a use", async () => {
  await open({ "a.c": "#define ONE 1\n#define TWO (ONE + 1)\n" });
  await clickName(2, "ONE");
  await assertText("#details", /named outside the analysed code[^]*the macro ONE on line 1[^]*Uses: 1\s+line 2 cited/);
});

test("a tab reaches as far as four spaces", async () => {
  await open({ "a.c": "int\n\tone,\n    two;\n" });
  const [one, two] = await page.locator("#source .name").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().left));
  assert.ok(Math.abs(one - two) < 0.5, `${one} and ${two}`);
});

test("a search or a row of the tree centres its target in a long file", async () => {
  const functions = Array.from({ length: 400 }, (_, n) => `int f${n}(int a) {${"\n".repeat(23)}  return f${n >> 1}(a);\n}`);
  await open({ "long.c": functions.join("\n") });
  await press("End", "ArrowLeft", "ArrowLeft", "Enter");
  await assertText("#details", /f199 is declared on line 4976/);
  await assertCentred(4976);
  await search("F20");
  await assertText("#details", /f20 is declared on line 501/);
  await assertCentred(501);
  await page.locator("#tree .title", { hasText: "of f23 lines" }).click();
  await assertText("#details", /function scope of f23 covers lines 576–600/);
  await assertCentred(576);
  await search("9999");
  await assertCentred(9999);
});

test("the file's own scopes come first, and paths are short", async () => {
  await open({ "one/deep/main.c": "#include <stdio.h>\nint main(void) { return EOF; }\n", "one/deep/util.c": "", "two/util.c": "" });
  await assertText("#tree", /^file scope.*\s+main function.*\s+function scope of main.*\s+From libraries/);
  assert.deepEqual(await page.locator("#files option").allTextContents(), ["main.c", "deep/util.c", "two/util.c"]);
  await clickName(2, "EOF");
  await assertText("#details", /It is the macro EOF at stdio.h:\d+/);
});

test("all text can be read at each width and in each theme", async (t) => {
  const long = "a_name_that_is_longer_than_any_pane_is_wide".repeat(3);
  const text = `int total, ${long};\nint f(int n) {\n  { int total = n; total += total; return late; }\n}\nint late;\n#warning soon\n#if 0\nint n;\n#endif\n`;
  await open({ "a.c": text });
  for (const width of [390, 768, 1024, 1400]) {
    await page.setViewportSize({ width, height: 800 });
    await search("3:20");
    await page.locator("#source").evaluate((it) => (it.scrollLeft = 300));
    // Only a line's number can be hit here, where the line's own text has scrolled by.
    const gutter = await lineOf(1).evaluate((line) => document.elementFromPoint(10, line.getBoundingClientRect().top + 5) === line);
    assert.ok(gutter, `the line numbers are out of view at ${width} px`);
    for (const tab of width < 640 ? ["Scopes", "Details"] : [undefined]) {
      if (tab) await page.locator("#tabs").getByText(tab).click();
      const cut = await page.locator("html, #tree, #details, #problems").evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).length);
      assert.equal(cut, 0, `text is cut off at ${width} px`);
    }
  }
  await press("/");
  for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
    await page.emulateMedia({ colorScheme });
    const least = await page.evaluate(leastContrast);
    assert.ok(least.ratio >= 4.5, `${least.text} has a contrast of ${least.ratio} in ${colorScheme} mode`);
    t.diagnostic(`the least contrast in ${colorScheme} mode is ${least.ratio.toFixed(2)}`);
  }
});

test("a user's text stays text", async () => {
  const markup = "</script><img src=x onerror=alert(1)>";
  await open({ "<img src=x>.c": `char *s = "${markup}";\n#error ${markup}\n` });
  await press("p");
  for (const pane of ["#source", "#problems", "#details", "#tree"]) await assertText(pane, /<\/script><img/);
  assert.equal(await page.locator("img").count(), 0);
});

test("the manual's picture", { skip: !pictures }, async () => {
  await open({ "tally.micro": readFileSync("test_data/micro/tally.micro", "utf8") });
  await page.setViewportSize({ width: 1280, height: 780 });
  await clickName(23, "total");
  await page.mouse.move(0, 0);
  await page.locator("#source").evaluate((it) => (it.scrollTop = 0));
  await page.screenshot({ path: join(pictures, "explorer.png") });
});
