// The Copy button of a listing.

import { find } from "./dom.js";

/** @param {Element} figure */
export function bindCopy(figure) {
  const [button, listing] = [find(HTMLButtonElement, ".copy", figure), find(HTMLElement, "pre", figure)];
  const label = button.textContent;
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(listing.textContent ?? "");
      button.textContent = button.dataset.done ?? label;
      setTimeout(() => (button.textContent = label), 2000);
    } catch {
      // A page served over plain HTTP has no clipboard, but Ctrl+C still copies a selection.
      getSelection()?.selectAllChildren(listing);
    }
  });
}
