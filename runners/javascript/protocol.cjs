// The runner's side of the two pipes, and the hooks that a trimmed file calls.
"use strict";

const fs = require("fs");
const { readArguments, write } = require("./values.cjs");

const LONGEST_LINE = 1000;

const requests = fs.openSync(String(process.env.BANRYE_REQUESTS), "r");
const replies = fs.openSync(String(process.env.BANRYE_REPLIES), fs.constants.O_WRONLY);
const buffer = Buffer.alloc(1 << 16);

/** @param {string} line */
function say(line) {
  fs.writeSync(replies, line.slice(0, LONGEST_LINE).replace(/\s*\n\s*/g, " ") + "\n");
}

/**
 * Says that a warm runner cannot run this program faithfully.
 *
 * @returns {never}
 */
function giveUp() {
  say("unfit");
  process.exit(0);
}

/** Blocks until the next request has come. If banrye is gone, the process ends. */
function nextRequest() {
  const pieces = [""];
  while (!pieces[pieces.length - 1].endsWith("\n")) {
    const count = fs.readSync(requests, buffer, 0, buffer.length, null);
    if (count === 0) process.exit(0);
    pieces.push(buffer.toString("latin1", 0, count));
  }
  return pieces.join("").trimEnd();
}

/**
 * Whether a function looks made for this many arguments. Any can be called with them.
 *
 * @param {Function} solution
 * @param {number} count
 */
function takes(solution, count) {
  const takesMore = () => /^[^)]*(\.\.\.|=[^>])|arguments|native code/.test(String(solution));
  return solution.length === count || (solution.length < count && takesMore());
}

/**
 * The object that a file with a function finds as `banrye$`.
 *
 * @param {string} request
 * @param {string} call the function's name and types
 * @param {ArrayConstructor} List the `Array` of the realm that the program runs in
 * @param {() => void} end ends the case, once the function has returned
 */
function hooks(request, call, List, end) {
  const [name, parameters, returns] = call.split(":");
  let [called, skipped] = ["", ""];
  return {
    loading: true,
    /** The line of the top-level statement that is running. */
    line: 0,
    /** The function calls this first. */
    enter() {
      if (!this.loading) return;
      called = called || `called ${this.line} ${name}`;
      throw new Error(`${name} is called by the top level`);
    },
    /**
     * @param {{ code?: string } | undefined} error what a top-level statement threw
     * @param {boolean} [calls] whether it was on its way to call the function
     */
    skip(error, calls) {
      if (/MODULE_NOT_FOUND|REQUIRE_ESM/.test(String(error && error.code))) throw error;
      if (calls) called = called || `called ${this.line} ${name}`;
      skipped = skipped || `skipped ${this.line} ${String(error)}`;
    },
    /**
     * @param {number} line
     * @param {() => unknown} value computes a top-level variable
     */
    attempt(line, value) {
      this.line = line;
      try {
        return value();
      } catch (error) {
        return this.skip(/** @type {{ code?: string }} */ (error));
      }
    },
    /** @param {unknown} solution */
    call(solution) {
      this.loading = false;
      if (called || skipped) say(called || skipped);
      const values = readArguments(request, parameters, List);
      if (typeof solution !== "function" || !takes(solution, values.length)) say("absent");
      if (typeof solution !== "function") throw new TypeError(`${name} is not a function`);
      const result = write(solution(...values), returns);
      fs.writeFileSync(replies, `result ${Buffer.byteLength(result)}\n${result}`);
      end();
    },
  };
}

module.exports = { say, giveUp, nextRequest, hooks };
