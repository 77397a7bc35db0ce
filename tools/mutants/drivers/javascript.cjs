// javascript.cjs PROGRAM CASES SECONDS: prints the number of the first case that fails, if any.
//
// Each line of CASES is JSON: what the program is given, and the answer expected.

"use strict";

const fs = require("node:fs");
const readline = require("node:readline");
const vm = require("node:vm");

/** A busy machine stretches wall time, which is all that `vm` can limit. */
const WALL_MS_PER_CPU_SECOND = 4000;

const [program, cases, seconds] = process.argv.slice(2);
const body = `${fs.readFileSync(program, "utf8")}\n;return () => solution;`;
const start = vm.compileFunction(body, ["require", "console"]);
const call = new vm.Script("task()");
const context = vm.createContext();

/**
 * @param {string | unknown[]} given the text on stdin, or the arguments of `solution`
 * @returns {string}
 */
function answer(given) {
  let printed = "";
  const log = (/** @type {unknown} */ value) => (printed += `${value}\n`);
  const solution = start(() => ({ readFileSync: () => given }), { log });
  return typeof given === "string" ? printed.trim() : JSON.stringify(solution()(...given));
}

/**
 * @param {string} line
 * @returns {boolean}
 */
function passes(line) {
  const [given, expected] = JSON.parse(line);
  context.task = () => answer(given);
  try {
    const timeout = Number(seconds) * WALL_MS_PER_CPU_SECOND;
    return call.runInContext(context, { timeout }) === String(expected);
  } catch {
    return false;
  }
}

async function main() {
  let number = 0;
  for await (const line of readline.createInterface(fs.createReadStream(cases))) {
    if (!passes(line)) {
      fs.writeSync(1, `${number}\n`);
      process.exit();
    }
    number += 1;
  }
}

main();
