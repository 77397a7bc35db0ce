// Time: the step on show, and the buttons and keys that change it.

import { Board } from "./board.js";
import { clamp, find } from "./dom.js";
import { Frame } from "./frame.js";
import { Strip } from "./strip.js";
import { drawTimeline } from "./timeline.js";

/** @import { Area, Replay } from "./types.js" */

/** One scene's card. */
class Panel {
  /**
   * @param {Element} card
   * @param {Frame} frame
   * @param {Area} extent
   */
  constructor(card, frame, extent) {
    this.card = card;
    this.frame = frame;
    this.board = new Board(find(HTMLElement, ".board", card), frame, extent);
    this.strips = [...card.querySelectorAll("figure")].map((figure) => new Strip(figure, frame));
  }

  /**
   * @param {number} height
   * @param {boolean | null} whole
   */
  fit(height, whole) {
    const stage = find(HTMLElement, ".stage", this.card);
    const stacks = this.strips.filter((strip) => strip.form === "stack");
    const width = stacks.reduce((left, { figure }) => left - figure.offsetWidth, stage.clientWidth);
    const fitted = this.board.fit(width, height, whole);
    for (const strip of this.strips) strip.fit(fitted.height);
    return fitted;
  }

  /**
   * @param {number} at
   * @param {boolean} playing
   */
  show(at, playing) {
    const { card, frame } = this;
    frame.seek(at);
    this.board.draw();
    for (const strip of this.strips) strip.draw();
    const caption = find(HTMLElement, ".caption", card);
    caption.setAttribute("aria-live", playing ? "off" : "polite");
    caption.textContent = frame.step.caption;
    find(HTMLElement, ".clock", card).textContent = frame.step.clock;
    card.querySelectorAll(".count").forEach((count, index) => {
      count.textContent = String(frame.step.counts[index]);
    });
    card.classList.toggle("over", frame.at === frame.last);
  }
}

export class Player {
  playing = false;
  /** The pending animation frame. */
  request = 0;
  /** @type {boolean | null} */
  whole = null;
  slider = find(HTMLInputElement, "#seek");
  speed = find(HTMLSelectElement, "#speed");
  zoom = find(HTMLButtonElement, "#zoom");
  flags = find(HTMLElement, "#flags");

  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    this.panels = [...document.querySelectorAll(".panel")].map(
      (card, index) => new Panel(card, new Frame(replay.scenes[index], index), replay.extent),
    );
    this.last = Number(this.slider.max);
    this.at = replay.difference ?? 0;
    this.fit();
  }

  fit() {
    const panels = find(HTMLElement, ".panels");
    const taken = parseFloat(getComputedStyle(panels).getPropertyValue("--other-height"));
    const height = clamp(innerHeight - taken, 240, 640);
    const [{ large, whole }] = this.panels.map((panel) => panel.fit(height, this.whole));
    this.zoom.hidden = !large;
    this.zoom.ariaPressed = String(whole);
    this.show(this.at);
    const frames = this.panels.map((panel) => panel.frame);
    drawTimeline(this.flags, frames, this.last, this.replay.difference);
  }

  /** @param {number} step */
  show(step) {
    this.at = clamp(step, 0, this.last);
    for (const panel of this.panels) panel.show(this.at, this.playing);
    this.slider.value = String(this.at);
    this.slider.style.setProperty("--done", String(this.at / Math.max(this.last, 1)));
    const position = find(HTMLElement, "#position");
    position.textContent = `${this.at} / ${this.last}`;
    position.style.width = `${2 * String(this.last).length + 2}ch`;
    document.body.classList.toggle("differs", this.at === this.replay.difference);
  }

  /** @param {number} step */
  jump(step) {
    this.setPlaying(false);
    this.show(step);
  }

  /** @param {1 | -1} direction */
  jumpToEvent(direction) {
    const ahead = this.replay.events.filter((step) => (step - this.at) * direction > 0);
    this.jump(direction > 0 ? (ahead.at(0) ?? this.last) : (ahead.at(-1) ?? 0));
  }

  /** @param {1 | -1} change */
  changeSpeed(change) {
    const { speed } = this;
    speed.selectedIndex = clamp(speed.selectedIndex + change, 0, speed.length - 1);
  }

  toggleZoom() {
    this.whole = this.zoom.ariaPressed !== "true";
    this.fit();
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    this.playing = playing;
    find(HTMLElement, "#play").ariaPressed = String(playing);
    cancelAnimationFrame(this.request);
    if (!playing) return;
    if (this.at === this.last) this.show(0);
    let [before, owed] = [performance.now(), 0];
    const tick = (/** @type {number} */ now) => {
      // A hidden tab gets no frames, and must not leap ahead when it comes back.
      owed += (clamp(now - before, 0, 250) / 1000) * Number(this.speed.value);
      before = now;
      if (owed >= 1) this.show(this.at + Math.floor(owed));
      owed %= 1;
      if (this.at === this.last) this.setPlaying(false);
      else this.request = requestAnimationFrame(tick);
    };
    this.request = requestAnimationFrame(tick);
  }
}
