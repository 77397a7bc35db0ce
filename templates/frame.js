// A scene at one step: what its changes add up to. No rule of any problem is here.

/** @import { Item, Packed, Scene, Spot, Step } from "./types.js" */

/**
 * Undoes src/replay/page/pack.rs.
 * @param {Packed} packed
 * @returns {Step[]}
 */
function unpack({ shapes, moves, order }) {
  const latest = shapes.map((shape) => shape.slice(1).map(() => 0));
  return order.map((move) => {
    const [shape, ...changes] = moves[move];
    latest[shape] = latest[shape].map((number, place) => number + changes[place]);
    const text = shapes[shape].map((words, place) => words + (latest[shape][place] ?? ""));
    const [clock, caption, step] = JSON.parse(text.join(""));
    return { clock, caption, ...step };
  });
}

export class Frame {
  at = -1;
  /** @type {Map<string, [Spot, number]>} */
  tiles = new Map();
  /** @type {Item[][]} */
  strips;

  /**
   * @param {Scene} scene
   * @param {number} index Which of the page's scenes it is.
   */
  constructor(scene, index) {
    this.scene = scene;
    this.index = index;
    this.steps = unpack(scene.steps);
    this.last = this.steps.length - 1;
    this.strips = scene.forms.map(() => []);
  }

  get step() {
    return this.steps[this.at];
  }

  /**
   * The steps that have this mark on the timeline.
   * @param {number} sprite
   */
  flagged(sprite) {
    return this.steps.flatMap(({ flags }, at) => (flags.includes(sprite) ? [at] : []));
  }

  /** @param {number} sprite */
  href(sprite) {
    return `#s${this.index}-${sprite}`;
  }

  /**
   * Going back plays again from the start, which takes milliseconds at the longest.
   * @param {number} wanted
   */
  seek(wanted) {
    const target = Math.min(wanted, this.last);
    if (target < this.at) {
      this.at = -1;
      this.tiles.clear();
      this.strips = this.strips.map(() => []);
    }
    while (this.at < target) {
      const struck = this.at < 0 ? [] : [...this.step.struck].reverse();
      for (const [strip, place] of struck) this.strips[strip].splice(place, 1);
      this.at += 1;
      for (const [spot, sprite] of this.step.tiles) {
        const key = `${spot[0]} ${spot[1]}`;
        if (sprite === null) this.tiles.delete(key);
        else this.tiles.set(key, [spot, sprite]);
      }
      for (const [strip, place, item] of this.step.added) this.strips[strip].splice(place, 0, item);
    }
  }

  /**
   * The most items that a strip ever shows.
   * @param {number} strip
   */
  longest(strip) {
    let [length, longest] = [0, 0];
    for (const { added, struck } of this.steps) {
      length += added.filter(([which]) => which === strip).length;
      longest = Math.max(longest, length);
      length -= struck.filter(([which]) => which === strip).length;
    }
    return longest;
  }
}
