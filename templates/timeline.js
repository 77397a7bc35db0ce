// The marks above the slider: a lane for each game.

import { html, icon } from "./dom.js";

/** @import { Frame } from "./frame.js" */

/** The fewest pixels between two marks of one kind. Closer ones would only blot each other. */
const SPACING = 13;

/**
 * @param {HTMLElement} holder
 * @param {Frame[]} frames
 * @param {number} last
 * @param {number | null} parting
 */
export function drawTimeline(holder, frames, last, parting) {
  const width = holder.clientWidth;
  /**
   * @param {string} className
   * @param {number} step
   * @param {Node | string} face
   */
  const flag = (className, step, face) => {
    const mark = html("span", className, face);
    mark.dataset.step = String(step);
    mark.style.left = `${(100 * step) / Math.max(last, 1)}%`;
    return mark;
  };
  const lanes = frames.map((frame) => {
    const lane = html("div", "lane");
    /** @type {Map<number, number>} */
    const latest = new Map();
    frame.steps.forEach((step, at) => {
      const x = (width * at) / Math.max(last, 1);
      const clear = (/** @type {number} */ sprite) => x - (latest.get(sprite) ?? -Infinity) >= SPACING;
      const sprites = [...new Set(step.flags)].filter(clear);
      sprites.forEach((sprite, rank) => {
        const mark = flag("flag", at, icon(frame.href(sprite)));
        mark.style.marginLeft = `${(rank - (sprites.length - 1) / 2) * SPACING}px`;
        mark.title = `${step.clock}: ${step.caption}`;
        lane.append(mark);
        latest.set(sprite, x);
      });
    });
    return lane;
  });
  holder.replaceChildren(...(parting === null ? [] : [flag("parting", parting, "≠")]), ...lanes);
}
