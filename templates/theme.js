// Light or dark: the system's choice, until the viewer makes one, which is then remembered.

const THEME_KEY = "banrye-theme";

/**
 * A browser may refuse storage to a page, which then only forgets.
 * @param {(storage: Storage) => void} action
 */
function withStorage(action) {
  try {
    action(localStorage);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
  }
}

export function restoreTheme() {
  withStorage((storage) => {
    const theme = storage.getItem(THEME_KEY);
    if (theme) document.documentElement.dataset.theme = theme;
  });
}

export function switchTheme() {
  const theme = getComputedStyle(document.documentElement).colorScheme === "dark" ? "light" : "dark";
  document.documentElement.dataset.theme = theme;
  withStorage((storage) => storage.setItem(THEME_KEY, theme));
}
