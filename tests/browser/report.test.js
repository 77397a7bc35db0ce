// The page of `check --report`. Run by .ci/browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { folder, report, step, texts } from "./harness.js";

/** Forgets the dolls below a pair. */
const NO_CHAIN = `function solution(board, moves) {
  let [last, gone] = [0, 0];
  for (const move of moves) {
    const row = board.find((cells) => cells[move - 1]);
    if (!row) continue;
    const doll = row.splice(move - 1, 1, 0)[0];
    [last, gone] = doll === last ? [0, gone + 2] : [doll, gone];
  }
  return gone;
}`;
const CRASHES = "function solution(board, moves) { console.error(__filename); return board[99][0]; }";
const LAPTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 320, height: 560 }, isMobile: true, hasTouch: true };

test("at 1280 by 800 the verdict and the controls are both in sight", async () => {
  for (const [lang, program] of [["en", NO_CHAIN], ["ko", NO_CHAIN], ["ko", CRASHES]]) {
    const page = await report(`crane --lang ${lang}`, "a.js", program, LAPTOP);
    for (const selector of ["#findings h2", ".controls"]) {
      const { y, height } = await page.locator(selector).boundingBox();
      assert.ok(y >= 0 && y + height <= 800, `${lang} ${selector}`);
    }
  }
});

test("the input can be copied, and leaves the keys to the player once clicked", async () => {
  for (const [lang, done] of [["en", "Copied"], ["ko", "복사됨"]]) {
    const permissions = ["clipboard-read", "clipboard-write"];
    const page = await report(`crane --lang ${lang}`, "a.js", NO_CHAIN, { permissions });
    await page.locator(".copy").first().click();
    await page.getByText(done).waitFor();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    assert.match(copied, /^\[\[.*\]\]\n\[1,1,1,1\]\n$/);
    await page.locator("pre").first().click();
    await page.keyboard.press("Home");
    await page.keyboard.press("ArrowRight");
    assert.equal(await step(page), 1);
  }
});

test("no folder and none of banrye's own files get into the page", async () => {
  for (const [program, trace] of [[CRASHES, /at .*solution \(a\.js:1/], ["function solution( {", /a\.js:\d/]]) {
    const page = await report("crane", "김 철수/1주차/a.js", program);
    const findings = await page.innerText("#findings");
    assert.match(findings, trace);
    assert.doesNotMatch(findings, /\.cjs/);
    for (const secret of [folder, "김 철수", "1주차"]) assert.ok(!(await page.content()).includes(secret), secret);
  }
});

test("a solution that was not judged looks neither right nor wrong", async () => {
  const look = async (program, status) => {
    const page = await report("crane", "a.js", program, { status });
    return page.$eval("#findings h2", (it) => [getComputedStyle(it).color, it.querySelector("path").getAttribute("d")]);
  };
  const [unjudged, wrong] = [await look("function other() {}", 3), await look(NO_CHAIN, 1)];
  assert.deepEqual(unjudged.map((value, index) => value === wrong[index]), [false, false]);
});

test("long output fits a phone, with or without a replay", async () => {
  const wide = "x".repeat(300);
  for (const program of [`function solution(board, moves) { console.error("${wide}\\n".repeat(30)); return "${wide}"; }`, `${wide} {`]) {
    const page = await report("crane", "a.js", program, PHONE);
    assert.ok((await texts(page, "pre")).some((text) => text.includes(wide)));
    const spilling = await page.$$eval("html, .card", (boxes) =>
      boxes.filter((box) => box.scrollWidth > Math.min(box.clientWidth, 320)).map((box) => box.className),
    );
    assert.deepEqual(spilling, []);
  }
});
