// Installs the extension (the path in VSIX) in a real code-server, and uses it in Chromium.
// BANRYE is the binary, and the current folder has a wrong `3190.py`. SCREENSHOT may name a picture to write.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { launchChromium } from "../chromium.js";

const SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.colorTheme": "Default Light Modern",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "extensions.autoCheckUpdates": false,
  "files.autoSave": "off",
  "telemetry.telemetryLevel": "off",
};

async function startCodeServer(t) {
  const home = join(process.cwd(), "..", "code-server");
  const places = ["--config", join(home, "config.yaml"), "--user-data-dir", home, "--extensions-dir", join(home, "x")];
  // Whatever is on the PATH, the extension has to ask.
  const settings = { User: SETTINGS, Machine: { "banrye.path": join(home, "not-installed") } };
  for (const [folder, values] of Object.entries(settings)) {
    mkdirSync(join(home, folder), { recursive: true });
    writeFileSync(join(home, folder, "settings.json"), JSON.stringify(values));
  }
  const env = { ...process.env, EXTENSIONS_GALLERY: "{}" };
  execFileSync("code-server", [...places, "--install-extension", process.env.VSIX], { env });
  const quiet = ["telemetry", "update-check", "workspace-trust", "proxy"].map((it) => `--disable-${it}`);
  const args = [...places, ...quiet, "--auth=none", "--bind-addr=127.0.0.1:0"];
  const server = spawn("code-server", args, { env, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  t.after(async () => {
    process.kill(-server.pid);
    await once(server, "exit");
  });
  for await (const line of createInterface(server.stdout)) {
    const url = line.match(/listening on (http:\S+)/)?.[1];
    if (url) {
      server.stdout.resume();
      return url;
    }
  }
  assert.fail("code-server did not start");
}

test("a wrong file gets its diagnostic, its report and a fix that is accepted", async (t) => {
  const url = await startCodeServer(t);
  const browser = await launchChromium();
  t.after(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 1400, height: 760 } });
  page.setDefaultTimeout(120_000);
  await page.route((address) => address.hostname !== "127.0.0.1", (route) => route.abort());
  const lens = (text) => page.locator(".codelens-decoration a", { hasText: text });

  await page.goto(`${url}?folder=${process.cwd()}`);
  await page.getByRole("treeitem", { name: "3190.py" }).click();
  await page.getByRole("button", { name: "Choose the file..." }).click();
  const chooser = page.locator(".quick-input-widget", { hasText: "The banrye program" });
  await chooser.getByRole("option", { name: "3190.py" }).waitFor();
  await chooser.getByRole("textbox").fill(process.env.BANRYE);
  await chooser.getByRole("option", { name: basename(process.env.BANRYE) }).first().waitFor();
  await chooser.getByRole("button", { name: "OK" }).click();

  await lens("Check with banrye: snake").click();
  await page.keyboard.press("Control+B");
  await lens("Wrong answer: open the report").click();
  const report = page.frameLocator("iframe.webview").frameLocator("#active-frame");
  // The page's script draws the board.
  await report.locator("svg use").first().waitFor({ state: "attached" });
  assert.match(await report.locator("body").innerText(), /Fix, at line/);

  await page.locator(".view-line").first().click();
  await page.keyboard.press("F8");
  await page.locator(".marker-widget", { hasText: "Smallest failing input found" }).waitFor();
  if (process.env.SCREENSHOT) await page.screenshot({ path: process.env.SCREENSHOT });

  await page.keyboard.press("Control+.");
  await page.locator(".action-widget", { hasText: "Fix, at line" }).waitFor();
  await page.keyboard.press("Enter");
  await page.locator(".view-line", { hasText: /head\[0\]\s<=\sn/ }).waitFor();
  await page.keyboard.press("Control+Home");
  await lens("Accepted: open the report").waitFor();
});
