// Clicks through the scope explorer in Chromium. Run it from the repository's root, with `scopewell`
// on PATH. Given a folder, it leaves screenshots there.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { chromium } from "playwright-core";

const [pictures] = process.argv.slice(2);
const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-background-networking", "--disable-component-update"],
});

const C_INPUT = ["--lang", "c", "-"];

/** @param {string[]} source @param {string} input @param {"light" | "dark"} colorScheme */
async function open(source, input, colorScheme = "light") {
  const command = ["dump-scopes", "--format", "html", ...source];
  const html = execFileSync("scopewell", command, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  const page = await browser.newPage({ colorScheme, viewport: { width: 1280, height: 680 } });
  page.on("pageerror", (error) => assert.fail(error));
  page.on("request", (request) => assert.fail(`the page loads ${request.url()}`));
  await page.setContent(html);
  return page;
}

/** @param {import("playwright-core").Page} page @param {RegExp} expected */
async function assertDetails(page, expected) {
  assert.match(await page.locator("#details").innerText(), expected);
}

const backgrounds = new Set();
for (const scheme of /** @type {const} */ (["light", "dark"])) {
  const page = await open(["test_data/micro/tally.micro"], "", scheme);
  await page.locator('.line[data-number="23"] .name', { hasText: "total" }).first().click();
  await assertDetails(page, /found: variable total on line 22[^]*hidden: variable total on line 4/);
  assert.equal(await page.locator("#source .hidden").count(), 1);
  if (pictures) await page.screenshot({ path: join(pictures, `explorer-${scheme}.png`) });
  backgrounds.add(await page.evaluate(() => getComputedStyle(document.body).backgroundColor));

  await page.keyboard.press("Enter");
  await assertDetails(page, /total is declared on line 22/);
  await page.keyboard.press("n");
  await assertDetails(page, /total is written on line 23/);
  await page.locator('.line[data-number="25"]').click({ position: { x: 400, y: 5 } });
  await assertDetails(page, /Line 25 is in the function scope of main[^]*Visible here: \d+/);
  await page.keyboard.press("Tab");
  assert.equal(await page.evaluate(() => document.activeElement?.id), "tree");
}
assert.equal(backgrounds.size, 2, "light and dark look alike");

const markup = "</script><img src=x onerror=alert(1)>";
const quoted = await open(C_INPUT, `char *s = "${markup}";`);
assert.ok((await quoted.locator("#source").innerText()).includes(markup));
assert.equal(await quoted.locator("img").count(), 0);

const functions = Array.from({ length: 2500 }, (_, n) => `int f${n}(int a) {\n  int b = a;\n  return f${n >> 1}(b);\n}`);
const long = await open(C_INPUT, functions.join("\n"));
await long.locator("#source").focus();
const began = performance.now();
for (const key of ["End", "ArrowLeft", "ArrowLeft", "Enter"]) await long.keyboard.press(key);
await assertDetails(long, /f1249 is declared on line 4997/);
console.log(`The explorer works. Four keys on 10,000 lines took ${Math.round(performance.now() - began)} ms.`);
await browser.close();
