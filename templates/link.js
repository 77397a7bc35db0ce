// Moves the learner's program and the true game together.

/** @import { Player } from "./player.js" */
/** @import { Stepper } from "./stepper.js" */

/**
 * @param {Stepper} stepper
 * @param {Player} player
 */
export function link(stepper, player) {
  const { moments, divergence } = stepper.trace;
  if (moments.length === 0) return;
  // The steps between two moments work towards the later one.
  const marks = [...moments, ...(divergence ? [divergence] : [])].sort((a, b) => a.place - b.place);
  const sceneAt = (/** @type {number} */ place) =>
    place === 0 ? 0 : (marks.find((mark) => mark.place >= place) ?? marks[marks.length - 1]).scene;

  let isFollowing = false;
  const follow = (/** @type {() => void} */ move) => {
    if (isFollowing) return;
    isFollowing = true;
    move();
    isFollowing = false;
  };
  stepper.onShow = () => follow(() => player.jump(sceneAt(stepper.at)));
  let shown = -1;
  player.onShow = () => {
    // A resize shows the same step again.
    if (player.at === shown) return;
    shown = player.at;
    follow(() => stepper.show(marks.filter((mark) => mark.scene <= shown).at(-1)?.place ?? 0));
  };
  if (divergence) stepper.show(divergence.place);
  else player.onShow();
  // Shown again, it marks only what its own step changed.
  follow(() => stepper.show(stepper.at));
}
