// The marks above the slider: a lane for each scene.

import { html, icon } from "./dom.js";

/** @import { Frame } from "./frame.js" */

/** The fewest pixels between two marks. An event with no room for its mark keeps its tick. */
const SPACING = 16;

/**
 * @param {HTMLElement} holder
 * @param {Frame[]} frames
 * @param {number} last
 * @param {number | null} difference
 */
export function drawTimeline(holder, frames, last, difference) {
  const pixelsAStep = holder.clientWidth / Math.max(last, 1);

  /**
   * @param {string} className
   * @param {number} step
   * @param {number} x
   * @param {Node | string} face
   */
  function place(className, step, x, face) {
    const mark = html("span", className, face);
    mark.dataset.step = String(step);
    mark.style.left = `${x}px`;
    return mark;
  }

  /**
   * From the end backwards, so that the last step is always marked.
   * @param {Frame} frame
   */
  function lane(frame) {
    const lane = html("div", "lane");
    let [latestMark, latestTick] = [Infinity, Infinity];
    for (let at = frame.last; at >= 0; at -= 1) {
      const { flags, clock, caption } = frame.steps[at];
      const x = at * pixelsAStep;
      if (flags.length > 0 && latestTick - x >= 2) {
        lane.append(place("tick", at, x, ""));
        latestTick = x;
      }
      if (flags.length === 0 || latestMark - x < SPACING) continue;
      [...new Set(flags)].reverse().forEach((sprite, rank) => {
        latestMark = x - rank * SPACING;
        const mark = place("flag", at, latestMark, icon(frame.href(sprite)));
        mark.title = `${clock}\n${caption}`;
        lane.append(mark);
      });
    }
    return lane;
  }

  holder.replaceChildren(...frames.map(lane));
  if (difference !== null) holder.append(place("difference", difference, difference * pixelsAStep, "≠"));
}
