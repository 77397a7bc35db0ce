// The replay: its controls, its pictures and its layout. Run by .ci/browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { banrye, cells, entries, open, replay, report, seek, step, texts } from "./harness.js";

/** Eats at second 2, turns at second 4 and hits the wall at second 10. */
const SNAKE = "6\n1\n1 3\n1\n4 D\n";
const BITES_TAIL = "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n";
const LONGEST = `100\n0\n100\n${Array.from({ length: 100 }, (_, i) => `${99 * (i + 1)} D\n`).join("")}`;
/** A hundred turns inwards, past five apples that are far apart. */
const TURNS = Array.from({ length: 100 }, (_, i) => 99 - Math.max(0, Math.floor((i - 1) / 2)));
const SPIRAL = `100\n5\n1 41\n4 40\n8 67\n13 44\n20 64\n100\n${TURNS.map(
  (_, i) => `${TURNS.slice(0, i + 1).reduce((sum, leg) => sum + leg)} D\n`,
).join("")}`;
const CRANE = "[[0,0,0,0,0],[0,0,1,0,3],[0,2,5,0,1],[4,2,4,4,2],[3,5,1,3,1]], [1,5,3,5,1,2,1,4]";
const MARKUP = `<img src=x onerror="document.title='run'"><!--&amp;`;
const PHONE = { viewport: { width: 320, height: 640 }, isMobile: true, hasTouch: true };

const MOVES = [
  ["forward", "ArrowRight", 1],
  ["next-event", "n", 2],
  ["next-event", "n", 4],
  ["back", "ArrowLeft", 3],
  ["previous-event", "p", 2],
  ["last", "End", 10],
  ["forward", "ArrowRight", 10],
  ["first", "Home", 0],
  ["back", "ArrowLeft", 0],
];

test("the buttons and the keys step and jump", async () => {
  const page = await replay("snake", SNAKE);
  for (const act of [(id) => page.click(`#${id}`), (_, key) => page.keyboard.press(key)]) {
    for (const [id, key, expected] of MOVES) {
      await act(id, key);
      assert.deepEqual(await texts(page, ".clock"), [`Second ${expected}`], `${id} or ${key}`);
    }
  }
});

test("space plays and pauses at the chosen speed, and play stops at the end", async () => {
  const page = await replay("snake", SNAKE);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1e6);
  await page.click("#first");
  await page.keyboard.press("Space");
  await page.clock.runFor(1000);
  assert.equal(await step(page), 2);
  await page.keyboard.press("Space");
  await page.clock.runFor(1000);
  assert.equal(await step(page), 2);
  await page.keyboard.press("+");
  await page.click("#play");
  await page.clock.runFor(1100);
  assert.equal(await step(page), 7);
  await page.clock.runFor(5000);
  assert.deepEqual([await step(page), await page.getAttribute("#play", "aria-pressed")], [10, "false"]);
});

test("the timeline marks the apple, the turn and the end with different shapes", async () => {
  const page = await replay("snake", SNAKE);
  const flags = await page.$$eval(".flag", (all) =>
    all.map((flag) => [flag.dataset.step, flag.querySelector("use").href.baseVal]),
  );
  assert.deepEqual(flags.map(([at]) => at), ["10", "4", "2"]);
  assert.equal(new Set(flags.map(([, sprite]) => sprite)).size, 3);
  await page.click('.flag[data-step="4"]');
  assert.equal(await step(page), 4);
});

test("rare events have a lane of their own, and a jump by kind", async () => {
  for (const [lang, options] of [["en", {}], ["ko", PHONE]]) {
    const page = await replay(`snake --lang ${lang}`, SPIRAL, options);
    const marked = await page.$$eval(".lane:first-child .flag", (all) => all.map((it) => it.title));
    assert.deepEqual(marked.map((title) => /apple|사과/.test(title)), [true, true, true, true, true]);
    const apples = await page.$$eval(".lane:first-child .flag", (all) =>
      all.map((flag) => Number(flag.dataset.step)).reverse(),
    );
    for (const apple of [...apples, apples[0]]) {
      await page.click(".kinds button:first-child");
      assert.equal(await step(page), apple);
    }
    await page.keyboard.press("Digit2");
    assert.equal(await step(page), 99);
    await page.keyboard.press("Shift+Digit1");
    assert.equal(await step(page), apples[0]);
  }
});

test("space plays after a speed was chosen with the pointer", async () => {
  const page = await replay("snake", LONGEST);
  await page.click("#speed");
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Space");
  assert.equal(await page.getAttribute("#play", "aria-pressed"), "true");
  assert.equal(await page.locator("#speed:open").count(), 0);
});

test("a pair on the last move lies outside the basket", async () => {
  const page = await replay("crane", CRANE.replace("1,5,3,5,1,2,1,4", "1,5,3,5"));
  await page.keyboard.press("End");
  assert.deepEqual(await entries(page, "stack ol"), ["old 4", "old 3"]);
  assert.deepEqual(await entries(page, "gone"), ["leaving 1", "leaving 1"]);
  await page.keyboard.press("ArrowLeft");
  assert.deepEqual(await entries(page, "gone"), []);
});

test("on a short phone the controls stay put and in sight, and cover nothing", async () => {
  const viewport = { width: 360, height: 560 };
  for (const [words, input] of [
    ["crane", CRANE],
    ["crane --lang ko", CRANE],
    ["snake", SPIRAL],
    ["snake --lang ko", SPIRAL],
  ]) {
    const page = await replay(words, input, { ...PHONE, viewport });
    for (const at of [0, 4, 8]) {
      await seek(page, at);
      const boxes = [".row, .chain", ".controls"].map((it) => page.locator(it).boundingBox());
      const [strip, controls] = await Promise.all(boxes);
      assert.ok(strip.y + strip.height <= controls.y, `${words} ${at}`);
      assert.ok(controls.y + controls.height <= viewport.height, `${words} ${at}`);
    }
  }
});

test("the snake and its linked list are right, forwards and backwards", async () => {
  const page = await replay("snake", SNAKE);
  await page.keyboard.press("End");
  assert.deepEqual(await texts(page, ".caption"), ["The head hits the wall at (7, 5)."]);
  assert.deepEqual(await texts(page, ".over .answer dd"), ["10"]);
  assert.deepEqual([await cells(page, "tiles"), await cells(page, "marks")], [["5,5"], ["6,5", "7,5"]]);
  await seek(page, 3);
  assert.deepEqual(await entries(page, "chain"), ["new 1, 4", "old 1, 3", "leaving 1, 2"]);
  assert.deepEqual(await texts(page, ".chain small"), ["pushed", "", "cut"]);
  await seek(page, 0);
  assert.deepEqual([await cells(page, "tiles"), await cells(page, "marks")], [["1,3"], ["1,1"]]);
});

test("the crane's picks grow and its pairs leave the basket", async () => {
  const page = await replay("crane", CRANE);
  await seek(page, 4);
  assert.deepEqual(await entries(page, "stack"), ["old 4", "old 3", "leaving 1", "leaving 1"]);
  await page.keyboard.press("End");
  assert.deepEqual(await entries(page, "stack"), ["old 4", "old 2", "new 4"]);
  assert.deepEqual((await entries(page, "row")).map((entry) => entry.at(-1)).join(""), "4311324");
  assert.deepEqual(await texts(page, ".facts dd"), ["4", "3", "4"]);
});

test("the longest case's captions are the log's, wherever it is sought", async () => {
  const page = await replay("snake --lang ko", LONGEST);
  const log = banrye(["replay", "snake", "--lang", "ko", "in.txt"]).split("\n");
  for (const at of [10000, 1, 9999, 99, 5000, 4321, 100]) {
    await seek(page, at);
    assert.equal((await texts(page, ".clock, .caption")).join(": "), log[at]);
  }
  assert.equal(await page.getAttribute("html", "lang"), "ko");
});

test("a large board follows the head, or shows whole on request", async () => {
  const page = await replay("snake", LONGEST);
  const frame = await page.locator(".board").boundingBox();
  for (const at of [0, 150, 250, 9990]) {
    await seek(page, at);
    const { x, y, width } = await page.locator(".marks use").last().boundingBox();
    assert.ok(x > frame.x && x < frame.x + frame.width && y > frame.y && y < frame.y + frame.height);
    assert.ok(width > 20);
  }
  await page.click("#zoom");
  assert.ok((await page.locator(".floor").boundingBox()).width < frame.width);
});

test("a mistake opens side by side, on the step where the scenes first differ", async () => {
  const page = await replay("snake --mistake tail-moves-first", BITES_TAIL);
  const [right, wrong] = await texts(page, ".caption");
  assert.match(right, /hits the tail/);
  assert.match(wrong, /moves to \(1, 1\)/);
  const [a, b] = await Promise.all([0, 1].map((n) => page.locator(".panel").nth(n).boundingBox()));
  assert.ok(a.y === b.y && a.x + a.width <= b.x);
  await page.keyboard.press("End");
  assert.deepEqual(await texts(page, ".clock"), ["Second 4", "Second 5"]);
  await page.click("#difference");
  assert.equal(await step(page), 4);
});

test("the theme follows the system until it is switched, and is then remembered", async () => {
  const background = (page) => page.$eval("html", (root) => getComputedStyle(root).backgroundColor);
  const [light, dark] = [await replay("crane", CRANE), await open({ colorScheme: "dark" })];
  const colours = [await background(light), await background(dark)];
  assert.deepEqual(colours, ["rgb(244, 243, 238)", "rgb(17, 20, 26)"]);
  await light.click("#theme");
  await dark.keyboard.press("t");
  assert.deepEqual([await background(dark), await background(light)], colours);
  await Promise.all([light.reload(), dark.reload()]);
  assert.deepEqual([await background(dark), await background(light)], colours);
});

test("every layout fits a small phone", async () => {
  for (const [words, input] of [
    ["snake", LONGEST],
    ["crane --lang ko", CRANE],
    ["snake --mistake start-cell-not-body,turn-from-first-heading", BITES_TAIL],
    ["crane --mistake matches-anywhere", CRANE],
  ]) {
    const page = await replay(words, input, PHONE, `${"long".repeat(30)}.txt`);
    await page.tap("#last");
    const spilling = await page.$$eval("html, .card", (boxes) =>
      boxes.filter((box) => box.scrollWidth > Math.min(box.clientWidth, 320)).map((box) => box.className),
    );
    assert.deepEqual(spilling, [], words);
  }
});

test("a window that shrinks to nothing and grows again keeps its step and its board", async () => {
  const page = await replay("crane --mistake no-chain", CRANE);
  const before = [await step(page), await page.locator(".board").first().boundingBox()];
  for (const viewport of [{ width: 1, height: 1 }, page.viewportSize()]) {
    await page.setViewportSize(viewport);
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  assert.deepEqual([await step(page), await page.locator(".board").first().boundingBox()], before);
});

test("markup in a file name stays text", async () => {
  const page = await replay("snake", SNAKE, {}, MARKUP);
  assert.deepEqual(await texts(page, "#source"), [MARKUP]);
  assert.equal(await page.title(), `Snake · ${MARKUP} · banrye`);
  assert.equal(await page.locator("img").count(), 0);
});

test("a report shows the verdict and both scenes, and a program's output stays text", async () => {
  const program = `console.log(${JSON.stringify(`</pre></script>${MARKUP}`)});
    const [size, apples, ...words] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/);
    const turns = words.slice(2 * apples + 1);
    console.log(turns.at(-2), size);`;
  const page = await report("snake", `${MARKUP}.js`, program);
  assert.deepEqual(await texts(page, "#source"), [`${MARKUP}.js`]);
  assert.match(await page.innerText("#findings h2"), /wrong answer/i);
  assert.ok((await page.innerText("#findings")).includes(`</pre></script>${MARKUP}`));
  assert.equal(await page.locator("img").count(), 0);
  await page.keyboard.press("End");
  assert.match((await texts(page, ".caption"))[0], /hits the/);
});
