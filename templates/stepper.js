// The learner's source, a step at a time, beside its variables.

import { clamp, find, html } from "./dom.js";

/** @import { Shown, Trace } from "./types.js" */

export class Stepper {
  at = 0;
  onShow = () => {};
  slider = find(HTMLInputElement, "#trace-seek");
  source = find(HTMLElement, "#trace-source");
  output = find(HTMLElement, "#trace-output");

  /** @param {Trace} trace */
  constructor(trace) {
    this.trace = trace;
    const line = (/** @type {string} */ text, /** @type {number} */ index) =>
      html("li", trace.suspects.includes(index + 1) ? "suspect" : "", html("code", "", text));
    this.source.append(...trace.lines.map(line));
    this.slider.max = String(trace.steps.length - 1);
    this.output.hidden = trace.output.length === 0;
    this.show(0);
  }

  /** @param {number} place */
  show(place) {
    const { steps, values, blanks, output } = this.trace;
    const left = steps[this.at];
    this.at = clamp(place, 0, steps.length - 1);
    const step = steps[this.at];
    // After a jump, all that it passed over counts as changed.
    const before = new Map((left.number < step.number ? left : (steps[this.at - 1] ?? step)).values);
    const entries = step.values.map(([name, value]) => {
      const old = before.get(name);
      const shown = draw(values[value], old === undefined ? undefined : values[old], blanks);
      const kinds = `${values[value].grid ? "wide" : ""} ${old === value ? "" : "changed"}`;
      return html("div", kinds.trim(), html("dt", "", name), html("dd", "", ...shown));
    });
    find(HTMLElement, "#trace-values").replaceChildren(...entries);
    find(HTMLElement, "#trace-caption").textContent = step.caption;
    this.slider.value = String(this.at);
    this.slider.style.setProperty("--done", String(this.at / Math.max(steps.length - 1, 1)));
    this.mark(step.line);
    const printed = find(HTMLElement, "pre", this.output);
    printed.textContent = step.printed === null ? "…" : output.slice(0, step.printed).join("");
    printed.scrollTop = printed.scrollHeight;
    this.onShow();
  }

  /** @param {number} number */
  mark(number) {
    const { source } = this;
    source.querySelector("[aria-current]")?.removeAttribute("aria-current");
    const line = find(HTMLElement, `li:nth-child(${number})`, source);
    line.setAttribute("aria-current", "step");
    // Only the listing scrolls, and never the page.
    const offset = line.offsetTop - source.scrollTop;
    if (offset < 0 || offset + line.offsetHeight > source.clientHeight) {
      source.scrollTop = line.offsetTop - source.clientHeight / 3;
    }
  }

  /** @param {1 | -1} direction */
  showPass(direction) {
    const ahead = this.trace.passes.filter((place) => (place - this.at) * direction > 0);
    this.show(direction > 0 ? (ahead.at(0) ?? Infinity) : (ahead.at(-1) ?? 0));
  }
}

/**
 * @param {Shown} value
 * @param {Shown | undefined} old
 * @param {string[]} blanks
 * @returns {(Node | string)[]}
 */
function draw({ text, grid }, old, blanks) {
  if (!grid) return [text];
  const heading = (/** @type {number | string} */ index) => html("th", "", String(index));
  const rows = grid.map((cells, row) => {
    const cell = (/** @type {string} */ own, /** @type {number} */ column) => {
      const [before, isBlank] = [old?.grid?.[row]?.[column], blanks.includes(own)];
      const isNew = before === undefined ? old?.grid && !isBlank : before !== own;
      return html("td", `${isBlank ? "blank" : ""} ${isNew ? "new" : ""}`.trim(), own);
    };
    return html("tr", "", heading(row), ...cells.map(cell));
  });
  const top = html("tr", "", heading(""), ...grid[0].map((_, column) => heading(column)));
  return [html("table", "", top, ...rows), html("small", "", text)];
}
