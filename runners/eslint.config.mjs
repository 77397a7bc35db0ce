import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.node } },
  // The plain way must work on Node.js 12, which Ubuntu 22.04 installs.
  {
    files: ["**/{once,output,protocol,values}.cjs"],
    rules: {
      "no-restricted-syntax": ["error", "ChainExpression", "[operator=/^(\\?\\?|\\|\\|=|&&=)/]"],
    },
  },
];
