// The page of `check --report` for several files. Run by .ci/browser.

import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { banrye, folder, open, texts } from "./harness.js";

const adding = (sum) => `a, b = map(int, input().split())\nprint(${sum})\n`;
const FILES = {
  "sum/problem.toml": "reference = 'right.py'\ninput = 'a b'\nlimits = '1 <= a, b <= 100'\n",
  "sum/right.py": adding("a + b"),
  "class/1.py": adding("a * b"),
  "class/2.py": adding("a + b + 1"),
  "class/10.py": adding("1 + b + a"),
};

test("programs that fail alike share a group, with one counterexample to copy", async () => {
  for (const name of ["sum", "class"]) mkdirSync(join(folder, name));
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  banrye(["check", "sum", "class", "--report", "page.html"], 1);
  const page = await open({ permissions: ["clipboard-read", "clipboard-write"] });
  assert.deepEqual(await texts(page, "tbody th"), ["1.py", "2.py", "10.py"]);
  assert.deepEqual(await texts(page, "#tally .files"), ["2.py 10.py ", "1.py "]);

  await page.locator("#tally .copy").first().click();
  await page.getByText("Copied").waitFor();
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), "1 1");
  await page.click("#theme");
  assert.equal(await page.getAttribute("html", "data-theme"), "dark");
});
