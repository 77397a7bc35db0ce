import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

export function launchChromium() {
  const places = process.env.PATH.split(delimiter).map((place) => join(place, "chromium"));
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? places.find(existsSync) });
}
