// Connects the buttons of a class's page.

import { bindCopy } from "./copy.js";
import { find } from "./dom.js";
import { restoreTheme, switchTheme } from "./theme.js";

restoreTheme();
find(HTMLElement, "#theme").addEventListener("click", switchTheme);
document.querySelectorAll(".listings figure").forEach(bindCopy);
