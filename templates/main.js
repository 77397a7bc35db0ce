// Connects the page's buttons and keys.

import { find } from "./dom.js";
import { Player } from "./player.js";

/**
 * Actions by `KeyboardEvent.code`, which a Korean input mode does not change.
 * @type {Map<string, () => void>}
 */
const shortcuts = new Map();

/**
 * @param {string | null} id The button, which some pages lack.
 * @param {string[]} codes
 * @param {() => void} action
 */
function bind(id, codes, action) {
  if (id) document.getElementById(id)?.addEventListener("click", action);
  for (const code of codes) shortcuts.set(code, action);
}

/** @param {Player} player */
function bindPlayer(player) {
  bind("play", ["Space"], () => player.setPlaying(!player.playing));
  bind("back", ["ArrowLeft"], () => player.jump(player.at - 1));
  bind("forward", ["ArrowRight"], () => player.jump(player.at + 1));
  bind("previous-event", ["KeyP"], () => player.jumpToEvent(-1));
  bind("next-event", ["KeyN"], () => player.jumpToEvent(1));
  bind("first", ["Home"], () => player.jump(0));
  bind("last", ["End"], () => player.jump(player.last));
  bind("difference", ["KeyD"], () => player.jump(player.replay.difference ?? player.at));
  bind("zoom", ["KeyZ"], () => player.toggleZoom());
  bind(null, ["Equal", "NumpadAdd"], () => player.changeSpeed(1));
  bind(null, ["Minus", "NumpadSubtract"], () => player.changeSpeed(-1));
  player.slider.addEventListener("input", () => player.jump(player.slider.valueAsNumber));
  player.flags.addEventListener("click", ({ target }) => {
    const flag = target instanceof Element ? target.closest("[data-step]") : null;
    if (flag) player.jump(Number(flag.getAttribute("data-step")));
  });
  addEventListener("resize", () => player.fit());
}

bind("theme", ["KeyT"], () => {
  const { dataset } = document.documentElement;
  const dark = getComputedStyle(document.documentElement).colorScheme === "dark";
  dataset.theme = dark ? "light" : "dark";
});

// After a click with a pointer, Space goes back to meaning "play".
addEventListener("click", (event) => {
  if (event.detail > 0 && event.target instanceof Element) event.target.closest("button")?.blur();
});

addEventListener("keydown", (event) => {
  const action = shortcuts.get(event.code);
  const owner = event.code === "Space" ? "button, select, pre" : "pre";
  const taken = event.target instanceof Element && event.target.matches(owner);
  if (!action || taken || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
});

if (document.getElementById("data")) {
  bindPlayer(new Player(JSON.parse(find(HTMLScriptElement, "#data").text)));
}
