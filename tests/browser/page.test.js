// The page of the real binary (the path in BANRYE), in real Chromium. Run by .ci/browser.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, afterEach, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** Eats at second 2, turns at second 4 and hits the wall at second 10. */
const SNAKE = "6\n1\n1 3\n1\n4 D\n";
const BITES_TAIL = "2\n3\n1 2\n2 1\n2 2\n3\n1 D\n2 D\n3 D\n";
const LONGEST = `100\n0\n100\n${Array.from({ length: 100 }, (_, i) => `${99 * (i + 1)} D\n`).join("")}`;
const CRANE = "[[0,0,0,0,0],[0,0,1,0,3],[0,2,5,0,1],[4,2,4,4,2],[3,5,1,3,1]], [1,5,3,5,1,2,1,4]";
const MARKUP = `<img src=x onerror="document.title='run'"><!--&amp;`;
const PHONE = { viewport: { width: 320, height: 640 }, isMobile: true, hasTouch: true };

const folder = mkdtempSync(join(tmpdir(), "banrye-page-"));
let browser;
let trouble = [];

before(async () => {
  const places = process.env.PATH.split(delimiter).map((place) => join(place, "chromium"));
  browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? places.find(existsSync) });
});

afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  const seen = trouble;
  trouble = [];
  assert.deepEqual(seen, [], "no console message, no error and no request");
});

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

function banrye(args, status = 0) {
  const env = { ...process.env, BANRYE_LANG: "en", BANRYE_CACHE: join(folder, "cache") };
  const run = spawnSync(process.env.BANRYE, args, { cwd: folder, env, encoding: "utf8", maxBuffer: 1e8 });
  assert.equal(run.status, status, run.stderr);
  return run.stdout;
}

async function open(options = {}) {
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  const url = pathToFileURL(join(folder, "page.html")).href;
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => request.url() === url || trouble.push(request.url()));
  await page.goto(url);
  return page;
}

function replay(words, input, options = {}, name = "in.txt") {
  writeFileSync(join(folder, name), input);
  banrye(["replay", ...words.split(" "), name, "-o", "page.html"]);
  return open(options);
}

const texts = async (page, selector) =>
  (await page.locator(selector).allTextContents()).map((text) => text.replace(/\s/g, " "));
const step = async (page) => Number(await page.inputValue("#seek"));
const seek = (page, to) => page.fill("#seek", String(to));
const entries = (page, form) =>
  page.$$eval(`.${form} li`, (items) => items.map((item) => `${item.className} ${item.title}`));
const cells = (page, layer) =>
  page.$$eval(`.${layer} use`, (uses) =>
    uses.map((use) => `${use.y.baseVal.value / 100},${use.x.baseVal.value / 100}`).sort(),
  );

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

test("the theme follows the system until it is switched", async () => {
  const background = (page) => page.$eval("html", (root) => getComputedStyle(root).backgroundColor);
  const [light, dark] = [await replay("crane", CRANE), await open({ colorScheme: "dark" })];
  const colours = [await background(light), await background(dark)];
  assert.deepEqual(colours, ["rgb(244, 243, 238)", "rgb(17, 20, 26)"]);
  await light.click("#theme");
  await dark.keyboard.press("t");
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
  writeFileSync(join(folder, `${MARKUP}.js`), program);
  banrye(["check", "snake", `${MARKUP}.js`, "--report", "page.html"], 1);
  const page = await open();
  assert.deepEqual(await texts(page, "#source"), [`${MARKUP}.js`]);
  assert.match(await page.innerText("#findings h2"), /wrong answer/i);
  assert.ok((await page.innerText("#findings")).includes(`</pre></script>${MARKUP}`));
  assert.equal(await page.locator("img").count(), 0);
  await page.keyboard.press("End");
  assert.match((await texts(page, ".caption"))[0], /hits the/);
});
