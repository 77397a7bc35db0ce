// Connects the page's buttons and keys.

import { bindCopy } from "./copy.js";
import { find } from "./dom.js";
import { link } from "./link.js";
import { Player } from "./player.js";
import { Stepper } from "./stepper.js";
import { restoreTheme, switchTheme } from "./theme.js";

/** @typedef {(event: { shiftKey: boolean }) => void} Action */

/**
 * Actions by `KeyboardEvent.code`, which a Korean input mode does not change.
 * @type {Map<string, Action>}
 */
const shortcuts = new Map();

/**
 * @param {HTMLElement | null} button Some pages lack it.
 * @param {string[]} codes
 * @param {Action} action
 */
function bind(button, codes, action) {
  button?.addEventListener("click", action);
  for (const code of codes) shortcuts.set(code, action);
}

/** @param {Player} player */
function bindPlayer(player) {
  const button = (/** @type {string} */ id) => document.getElementById(id);
  bind(button("play"), ["Space"], () => player.setPlaying(!player.playing));
  bind(button("back"), ["ArrowLeft"], () => player.jump(player.at - 1));
  bind(button("forward"), ["ArrowRight"], () => player.jump(player.at + 1));
  bind(button("previous-event"), ["KeyP"], () => player.jumpToEvent(-1));
  bind(button("next-event"), ["KeyN"], () => player.jumpToEvent(1));
  bind(button("first"), ["Home"], () => player.jump(0));
  bind(button("last"), ["End"], () => player.jump(player.last));
  bind(button("difference"), ["KeyD"], () => player.jump(player.replay.difference ?? player.at));
  bind(button("to-named"), [], () => player.jump(player.replay.named ?? player.at));
  bind(button("zoom"), ["KeyZ"], () => player.toggleZoom());
  bind(null, ["Equal", "NumpadAdd"], () => player.changeSpeed(1));
  bind(null, ["Minus", "NumpadSubtract"], () => player.changeSpeed(-1));
  player.replay.kinds.forEach((sprite, index) => {
    const codes = [`Digit${index + 1}`, `Numpad${index + 1}`];
    const pill = find(HTMLElement, `[data-sprite="${sprite}"]`);
    bind(pill, codes, ({ shiftKey }) => player.jumpToKind(sprite, shiftKey));
  });
  player.slider.addEventListener("input", () => player.jump(player.slider.valueAsNumber));
  player.flags.addEventListener("click", ({ target }) => {
    const flag = target instanceof Element ? target.closest("[data-step]") : null;
    if (flag) player.jump(Number(flag.getAttribute("data-step")));
  });
  addEventListener("resize", () => player.fit());
}

/**
 * @param {Stepper} stepper
 * @param {boolean} isAlone Beside a player, it has only its letters.
 */
function bindStepper(stepper, isAlone) {
  const button = (/** @type {string} */ id) => find(HTMLElement, `#trace-${id}`);
  const spare = (/** @type {string} */ code) => (isAlone ? [code] : []);
  bind(button("first"), spare("Home"), () => stepper.show(0));
  bind(button("last"), spare("End"), () => stepper.show(Infinity));
  bind(button("back"), ["KeyK", ...spare("ArrowLeft")], () => stepper.show(stepper.at - 1));
  bind(button("forward"), ["KeyJ", ...spare("ArrowRight")], () => stepper.show(stepper.at + 1));
  bind(button("previous-pass"), ["KeyH"], () => stepper.showPass(-1));
  bind(button("next-pass"), ["KeyL"], () => stepper.showPass(1));
  stepper.slider.addEventListener("input", () => stepper.show(stepper.slider.valueAsNumber));
  // The slider's own keys move it.
  stepper.slider.addEventListener("keydown", (event) => {
    if (/^(Arrow|Home|End)/.test(event.code)) event.stopPropagation();
  });
}

/** Space presses a button that was reached with Tab. After a click, it goes back to "play". */
let tabbed = false;
addEventListener("pointerdown", () => (tabbed = false));

addEventListener("keydown", (event) => {
  tabbed ||= event.code === "Tab";
  const action = shortcuts.get(event.code);
  const taken = tabbed && event.code === "Space" && event.target instanceof HTMLButtonElement;
  if (!action || taken || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  // Some browsers press a button, or open a list, even when the key's default is prevented.
  if (event.code === "Space" && event.target instanceof HTMLElement) event.target.blur();
  action(event);
});

restoreTheme();
bind(find(HTMLElement, "#theme"), ["KeyT"], switchTheme);
document.querySelectorAll(".listings figure").forEach(bindCopy);
const [trace, replay] = ["trace-data", "data"].map((id) => document.getElementById(id)?.textContent);
const stepper = trace ? new Stepper(JSON.parse(trace)) : null;
const player = replay ? new Player(JSON.parse(replay)) : null;
if (stepper) bindStepper(stepper, !player);
if (player) bindPlayer(player);
if (stepper && player) link(stepper, player);
