// Time: the step on show, and the buttons and keys that change it.

import { Board } from "./board.js";
import { clamp, find } from "./dom.js";
import { Frame } from "./frame.js";
import { Strip } from "./strip.js";
import { drawTimeline } from "./timeline.js";

/** @import { Area, Replay } from "./types.js" */

/** The least and the greatest height of a board, in pixels. */
const [LOWEST, HIGHEST] = [150, 640];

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
    const captions = frame.steps.map((step) => step.caption);
    this.longestCaptions = captions.sort((a, b) => b.length - a.length).slice(0, 20);
  }

  /** Keeps room for the longest captions, so that the controls stay put while the replay plays. */
  fitCaption() {
    const caption = find(HTMLElement, ".caption", this.card);
    caption.style.minHeight = "";
    const heights = this.longestCaptions.map((text) => {
      caption.textContent = text;
      return caption.offsetHeight;
    });
    caption.style.minHeight = `${Math.max(...heights)}px`;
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
  onShow = () => {};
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
    this.at = replay.difference ?? replay.named ?? 0;
    this.fit();
  }

  /** Gives the boards the height that leaves the controls in sight. */
  fit() {
    const frames = this.panels.map((panel) => panel.frame);
    for (const panel of this.panels) panel.fitCaption();
    this.fitBoards(HIGHEST);
    drawTimeline(this.flags, frames, this.last, this.replay);

    const box = (/** @type {string} */ selector) => find(HTMLElement, selector).getBoundingClientRect();
    const spare = innerHeight - 8 - box(".controls").bottom + box(".stage").height;
    const [fromTop, fromPanels] = [spare + box("body").top, spare + box(".panels").top];
    // In a small window, what is above the panels has to be scrolled away.
    this.fitBoards(clamp(fromTop >= LOWEST ? fromTop : fromPanels - 24, LOWEST, HIGHEST));
  }

  /** @param {number} height */
  fitBoards(height) {
    const [{ large, whole }] = this.panels.map((panel) => panel.fit(height, this.whole));
    this.zoom.hidden = !large;
    this.zoom.ariaPressed = String(whole);
    this.show(this.at);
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
    document.body.classList.toggle("named-step", this.at === this.replay.named);
    this.onShow();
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

  /**
   * Goes round to the other end when there is no more of the kind.
   * @param {number} sprite
   * @param {boolean} backwards
   */
  jumpToKind(sprite, backwards) {
    const steps = this.panels.flatMap(({ frame }) => frame.flagged(sprite));
    const direction = backwards ? -1 : 1;
    steps.sort((a, b) => (a - b) * direction);
    this.jump(steps.find((step) => (step - this.at) * direction > 0) ?? steps[0]);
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
