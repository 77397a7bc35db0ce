// The board: a floor, its sprites and its numbered edges, whole or through a moving window.

import { clamp, svg } from "./dom.js";

/** @import { Frame } from "./frame.js" */
/** @import { Area, Spot } from "./types.js" */

/** Pixels for the row and column numbers. */
const GUTTER = 20;
/** Cells of space around the board, where the wall and a crash into it show. */
const RIM = 0.3;
/** Sizes of a cell in pixels. */
const [TINY_CELL, CLOSE_CELL, LARGEST_CELL] = [17, 28, 104];

/**
 * Where a window of `span` cells starts, so that `focus` keeps clear of its edges.
 * @param {number} start
 * @param {number} focus
 * @param {number} span
 * @param {number} low
 * @param {number} high
 */
function follow(start, focus, span, low, high) {
  const margin = Math.floor(span / 4);
  return clamp(clamp(start, focus + margin + 1 - span, focus - margin), low, high + 1 - span);
}

export class Board {
  /** @type {Map<string, { sprite: number, node: SVGElement }>} */
  drawn = new Map();
  tiles = svg("g", { class: "tiles" });
  marks = svg("g", { class: "marks" });
  locator = svg("circle", { class: "locator" });
  rowNumbers = svg("g", { class: "axis moving" });
  columnNumbers = svg("g", { class: "axis moving" });
  view = { top: 0, left: 0, rows: 0, columns: 0, cell: 0 };

  /**
   * @param {HTMLElement} holder
   * @param {Frame} frame
   * @param {Area} extent
   */
  constructor(holder, frame, extent) {
    this.holder = holder;
    this.frame = frame;
    this.extent = extent;
    this.world = svg("g", { class: "moving" }, ...this.floor(), this.tiles, this.marks, this.locator);
  }

  floor() {
    const { board, floor } = this.frame.scene;
    const id = `floor-${this.frame.index}`;
    const d = { checks: "M0 0h100v200h100V100H0z", lanes: "M0 0h100v200H0z", plain: "" }[floor];
    const repeat = { id, x: 50, y: 50, width: 200, height: 200, patternUnits: "userSpaceOnUse" };
    const area = {
      x: board.left * 100 - 50,
      y: board.top * 100 - 50,
      width: (board.right - board.left + 1) * 100,
      height: (board.bottom - board.top + 1) * 100,
      rx: 6,
    };
    return [
      svg("pattern", repeat, svg("path", { d, class: "shade" })),
      svg("rect", { ...area, class: "floor" }),
      svg("rect", { ...area, fill: `url(#${id})` }),
    ];
  }

  /**
   * Fits the board into so many pixels.
   * @param {number} width
   * @param {number} height
   * @param {boolean | null} whole Whether to show it all; null leaves that to its size.
   * @returns {{ large: boolean, whole: boolean, height: number }}
   */
  fit(width, height, whole) {
    const { top, left, bottom, right } = this.extent;
    const [allRows, allColumns] = [bottom - top + 1, right - left + 1];
    // A page that is hidden, or is being captured, can be laid out with no width at all.
    const [across, down] = [Math.max(width - GUTTER, CLOSE_CELL), height - GUTTER];
    const wholeCell = Math.min(across / (allColumns + 2 * RIM), down / (allRows + 2 * RIM));
    const large = wholeCell < CLOSE_CELL * 0.8 && Math.max(allRows, allColumns) > 8;
    const close = large && !(whole ?? wholeCell >= TINY_CELL);
    const cell = close ? Math.min(CLOSE_CELL, across / 7.6) : Math.min(wholeCell, LARGEST_CELL);
    const span = (/** @type {number} */ pixels, /** @type {number} */ all) =>
      close ? clamp(Math.floor(pixels / cell - 2 * RIM), 1, all) : all;
    const [rows, columns] = [span(down, allRows), span(across, allColumns)];
    this.view = { ...this.view, rows, columns, cell };

    const inner = { width: (columns + 2 * RIM) * cell, height: (rows + 2 * RIM) * cell };
    const outer = { width: inner.width + GUTTER, height: inner.height + GUTTER };
    this.number(this.rowNumbers, "top", "bottom", (at) => ({ x: GUTTER / 2, y: at }));
    this.number(this.columnNumbers, "left", "right", (at) => ({ x: at, y: GUTTER / 2 }));
    this.world.style.setProperty("--wall-width", String(clamp(cell * 0.2, 4, 8) * (100 / cell)));
    this.locator.setAttribute("r", String(cell < TINY_CELL ? 1300 / cell : 0));
    this.locator.setAttribute("stroke-width", String(200 / cell));
    this.holder.replaceChildren(
      svg(
        "svg",
        { ...outer, class: close ? "close" : "whole" },
        svg("svg", { y: GUTTER, width: GUTTER, height: inner.height }, this.rowNumbers),
        svg("svg", { x: GUTTER, width: inner.width, height: GUTTER }, this.columnNumbers),
        svg("svg", { x: GUTTER, y: GUTTER, ...inner }, this.world),
      ),
    );
    return { large, whole: !close, height: outer.height };
  }

  /**
   * @param {SVGElement} axis
   * @param {keyof Area} from
   * @param {keyof Area} to
   * @param {(at: number) => { x: number, y: number }} place
   */
  number(axis, from, to, place) {
    const { board, floor } = this.frame.scene;
    const every = [1, 5, 10, 20, 50].find((gap) => gap * this.view.cell >= 16) ?? 100;
    axis.replaceChildren();
    if (floor === "plain") return;
    for (let line = board[from]; line <= board[to]; line += 1) {
      if (line % every !== 0 && line !== 1) continue;
      axis.append(svg("text", { ...place(line * this.view.cell), dy: ".36em" }, String(line)));
    }
  }

  /** @param {[Spot, number]} placed */
  piece([[row, column], sprite]) {
    return svg("use", { href: this.frame.href(sprite), x: column * 100, y: row * 100 });
  }

  draw() {
    const { tiles, step } = this.frame;
    for (const [key, { sprite, node }] of this.drawn) {
      if (tiles.get(key)?.[1] === sprite) continue;
      node.remove();
      this.drawn.delete(key);
    }
    for (const [key, placed] of tiles) {
      if (this.drawn.has(key)) continue;
      this.drawn.set(key, { sprite: placed[1], node: this.tiles.appendChild(this.piece(placed)) });
    }
    this.marks.replaceChildren(...step.marks.map((placed) => this.piece(placed)));
    this.aim(step.focus, step.marks.map(([spot]) => spot));
  }

  /**
   * @param {Spot} focus
   * @param {Spot[]} marks They are shown too, as far as the focus allows.
   */
  aim([row, column], marks) {
    const { view, extent } = this;
    for (const spot of [...marks, [row, column]]) {
      view.top = follow(view.top, spot[0], view.rows, extent.top, extent.bottom);
      view.left = follow(view.left, spot[1], view.columns, extent.left, extent.right);
    }
    const [x, y] = [view.left, view.top].map((start) => (0.5 + RIM - start) * view.cell);
    this.world.style.transform = `translate(${x}px, ${y}px) scale(${view.cell / 100})`;
    this.rowNumbers.style.transform = `translateY(${y}px)`;
    this.columnNumbers.style.transform = `translateX(${x}px)`;
    this.locator.setAttribute("cx", String(column * 100));
    this.locator.setAttribute("cy", String(row * 100));
  }
}
