// The repair and the stepper on the page of `check --report`. Run by .ci/browser.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { report, step, texts } from "./harness.js";

const RIGHT = readFileSync(new URL("../samples/snake/right/dev_stdin.js", import.meta.url), "utf8");
const EARLY = RIGHT.replace("c >= N", "c >= N - 1");
const LATE = RIGHT.replace("console.log(time)", "console.log(time + (N > 60))");
const lineOf = (code) => RIGHT.split("\n").findIndex((line) => line.includes(code)) + 1;
const current = (page) => page.$$eval("#trace-source li", (all) => all.findIndex((it) => it.ariaCurrent) + 1);
const value = (page, name) => page.locator(`#trace-values div:has(dt:text-is("${name}"))`);

test("the repair follows the input, and its line is marked in the source", async () => {
  for (const [lang, heading] of [["en", /^Fix, at line \d+/], ["ko", /^\d+번째 줄을/]]) {
    const page = await report(`snake --lang ${lang}`, "a.js", EARLY, { repair: 120 });
    assert.match(await page.locator(".pointer figcaption").first().innerText(), heading);
    assert.match(await page.innerText('[data-sign="-"]'), /c >= N - 1/);
    assert.match((await texts(page, ".suspect")).join(), /c >= N - 1/);
    const [input, repair] = await Promise.all([".listings", ".pointer"].map((it) => page.locator(it).first().boundingBox()));
    assert.ok(input.y < repair.y);
  }
});

test("the stepper goes by line and by pass, and marks what changed in a grid", async () => {
  const page = await report("snake", "a.js", LATE);
  await page.click("#trace-first");
  await page.click("#trace-next-pass");
  assert.equal(await current(page), lineOf("while (true)"));
  await page.keyboard.press("j");
  assert.equal(await current(page), lineOf("time += 1"));
  await page.click("#trace-next-pass");
  assert.equal(await value(page, "time").locator("dd").innerText(), "1");
  assert.deepEqual(await value(page, "board").locator("td.new").allInnerTexts(), ["0", "2"]);
  assert.match(await value(page, "board").innerText(), /top left of 61 × 61/);
  await page.keyboard.press("h");
  assert.equal(await value(page, "time").locator("dd").innerText(), "0");
});

test("a long run says that its middle is cut, and still shows its end", async () => {
  const slow = LATE.replace("time += 1;", "time += 1;\nfor (let i = 0; i < 300; i++) d += 0;");
  for (const [lang, cut] of [["en", /left out/], ["ko", /생략/]]) {
    const page = await report(`snake --lang ${lang}`, "a.js", slow);
    assert.match(await page.innerText("#stepper .aside"), cut);
    await page.click("#trace-last");
    assert.equal(await current(page), lineOf("console.log") + 1);
  }
});

test("the true game opens at the step that the wrong answer names", async () => {
  const page = await report("snake", "a.js", RIGHT.replace("log(time)", "log(time - 2 * (N > 6 && time > 4))"));
  const [, answer] = (await texts(page, "#findings dd")).map(Number);
  assert.equal(await step(page), answer);
  await page.keyboard.press("Home");
  await page.click("#to-named");
  assert.equal(await step(page), answer);
  assert.equal(await page.locator("#flags .named").count(), 1);
});

test("the program's source and values stay text", async () => {
  const markup = "</script><img src=x onerror=console.log(1)>";
  const page = await report("snake", "a.js", `const text = "${markup}";\nconsole.log(0);\n`);
  await page.click("#trace-next-pass");
  assert.equal(await value(page, "text").locator("dd").innerText(), `'${markup}'`);
  assert.equal(await page.locator("img").count(), 0);
});

const LOSES_A_ROW = RIGHT.replace("dirs[d][0];", "dirs[d][0] + (time === 3 && N > 4);");

test("the stepper opens where the program leaves the true game, and the two move together", async () => {
  const page = await report("snake", "a.js", LOSES_A_ROW);
  const clock = () => value(page, "time").locator("dd").innerText();
  assert.match(await page.innerText("#findings"), /leaves the true game/);
  assert.deepEqual([await step(page), await clock()], [3, "3"]);
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual([await step(page), await clock()], [2, "2"]);
  await page.keyboard.press("h");
  assert.deepEqual([await step(page), await clock()], [1, "1"]);
});

test("the output grows with the steps, and a set of cells is a grid", async () => {
  const program = 'seen = {(0, 1), (2, 0)}\nprint("a")\nprint("b")\nprint(0)\n';
  const page = await report("snake", "a.py", program);
  const printed = [];
  for (let count = 0; count < 5; count += 1) {
    printed.push(await page.textContent("#trace-output pre"));
    await page.keyboard.press("j");
  }
  assert.deepEqual(printed, ["", "", "a\n", "a\nb\n", "a\nb\n0\n"]);
  assert.deepEqual(await value(page, "seen").locator("td").allInnerTexts(), ["", "●", "", "", "●", ""]);
});

test("on a small laptop and on a phone, the line and the variables share a screen with the buttons", async () => {
  for (const [width, height] of [[1366, 650], [390, 750]]) {
    const page = await report("snake", "a.js", LOSES_A_ROW, { viewport: { width, height } });
    await page.$eval("#stepper", (card) => card.scrollIntoView());
    for (const selector of ["#trace-forward", "[aria-current]", "#trace-values .wide", ...(width > 1000 ? [".board", ".controls"] : [])]) {
      const box = await page.locator(selector).first().boundingBox();
      assert.ok(box.y >= 0 && box.y + box.height <= height && box.x + box.width <= width, `${width} ${selector}`);
    }
  }
});
