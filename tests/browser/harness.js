// Opens the page of the real binary (the path in BANRYE) in real Chromium, and reads it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, afterEach, before } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./chromium.js";

export const folder = mkdtempSync(join(tmpdir(), "banrye-page-"));
let browser;
let trouble = [];

before(async () => {
  browser = await launchChromium();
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

export function banrye(args, status = 0) {
  const env = { ...process.env, BANRYE_LANG: "en", BANRYE_CACHE: join(folder, "cache") };
  const run = spawnSync(process.env.BANRYE, args, { cwd: folder, env, encoding: "utf8", maxBuffer: 1e8 });
  assert.equal(run.status, status, run.stderr);
  return run.stdout;
}

export async function open(options = {}) {
  const page = await browser.newPage({ reducedMotion: "reduce", ...options });
  const url = pathToFileURL(join(folder, "page.html")).href;
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.message));
  page.on("request", (request) => request.url() === url || trouble.push(request.url()));
  await page.goto(url);
  return page;
}

export function replay(words, input, options = {}, name = "in.txt") {
  writeFileSync(join(folder, name), input);
  banrye(["replay", ...words.split(" "), name, "-o", "page.html"]);
  return open(options);
}

/** Saves `program` as `name`, checks it and opens the report. */
export function report(words, name, program, { status = 1, repair = 0, ...options } = {}) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, program);
  banrye(["check", ...words.split(" "), path, "--cases", "60", `--repair-time=${repair}`, "--report", "page.html"], status);
  return open(options);
}

export const texts = async (page, selector) =>
  (await page.locator(selector).allTextContents()).map((text) => text.replace(/\s/g, " "));
export const step = async (page) => Number(await page.inputValue("#seek"));
export const seek = (page, to) => page.fill("#seek", String(to));
export const entries = (page, form) =>
  page.$$eval(`.${form} li`, (items) => items.map((item) => `${item.className} ${item.title}`));
export const cells = (page, layer) =>
  page.$$eval(`.${layer} use`, (uses) =>
    uses.map((use) => `${use.y.baseVal.value / 100},${use.x.baseVal.value / 100}`).sort(),
  );
