// A data structure beside the board, with what has just come and what is leaving.

import { clamp, find, html, icon } from "./dom.js";

/** @import { Frame } from "./frame.js" */

const MOST_GONE = 3;

export class Strip {
  room = 2;

  /**
   * @param {HTMLElement} figure
   * @param {Frame} frame
   */
  constructor(figure, frame) {
    this.figure = figure;
    this.frame = frame;
    this.index = Number(figure.dataset.strip);
    this.form = frame.scene.forms[this.index];
    this.longest = frame.longest(this.index);
    this.list = find(HTMLOListElement, "ol", figure);
    /** Only a stack has this list. */
    this.gone = figure.querySelector(".gone");
    figure.classList.add(this.form);
  }

  /**
   * Keeps room for the strip at its longest, so that nothing jumps while the replay plays.
   * @param {number} boardHeight
   */
  fit(boardHeight) {
    const style = getComputedStyle(this.list);
    const slot = parseFloat(style.getPropertyValue("--slot"));
    if (this.form === "stack") {
      this.figure.style.height = `${Math.max(boardHeight, 3 * slot + 56, 152)}px`;
      this.room = Math.max(2, Math.floor((this.list.clientHeight - 4) / slot));
      return;
    }
    const columns = Math.max(2, Math.floor(this.list.clientWidth / slot));
    const most = Number(style.getPropertyValue("--most-rows"));
    const rows = clamp(Math.ceil(this.longest / columns), 1, most);
    this.list.style.setProperty("--columns", String(columns));
    this.list.style.setProperty("--rows", String(rows));
    this.room = rows * columns;
  }

  /** @param {number} place */
  entry(place) {
    const { step, strips, scene, at } = this.frame;
    const item = strips[this.index][place];
    const here = (/** @type {[number, number, ...unknown[]]} */ [strip, where]) =>
      strip === this.index && where === place;
    const arrived = at > 0 && step.added.some(here) ? "new" : "old";
    const state = step.struck.some(here) ? "leaving" : arrived;
    const [label, face] = Array.isArray(item)
      ? [item.join(", "), html("span", "node", item.join(", "))]
      : [scene.glyphs[item], icon(this.frame.href(item))];
    const entry = html("li", state, face, html("small", "", this.figure.dataset[state] ?? ""));
    entry.title = label;
    return entry;
  }

  draw() {
    const { strips, step, at, last } = this.frame;
    // No later step will take out what is leaving in the last, so a stack shows it outside.
    const struck = this.gone && at === last ? step.struck : [];
    const gone = struck.filter(([strip]) => strip === this.index).map(([, place]) => place);
    this.gone?.replaceChildren(...gone.slice(-MOST_GONE).map((place) => this.entry(place)));
    const places = [...strips[this.index].keys()].filter((place) => !gone.includes(place));
    const { length } = places;
    const run = (/** @type {number} */ from, /** @type {number} */ to) =>
      places.slice(from, to).map((place) => this.entry(place));
    if (length <= this.room) {
      this.list.replaceChildren(...run(0, length));
      return;
    }
    const front = this.form === "chain" ? Math.floor(this.room / 2) : 0;
    const resume = length - (this.room - front - 1);
    const gap = html("li", "gap", html("span", "", `+${resume - front}`));
    this.list.replaceChildren(...run(0, front), gap, ...run(resume, length));
  }
}
