// The runner's side of the two pipes, and the hooks that a trimmed file calls.
"use strict";

const fs = require("fs");

const LONGEST_VALUE = 1000;

const requests = fs.openSync(String(process.env.BANRYE_REQUESTS), "r");
const replies = fs.openSync(String(process.env.BANRYE_REPLIES), fs.constants.O_WRONLY);
const buffer = Buffer.alloc(1 << 16);

/** @param {string} line */
function say(line) {
  fs.writeSync(replies, line.slice(0, LONGEST_VALUE).replace(/\s*\n\s*/g, " ") + "\n");
}

/** Blocks until the next request has come. If banrye is gone, the process ends. */
function nextRequest() {
  let line = "";
  while (!line.endsWith("\n")) {
    const count = fs.readSync(requests, buffer, 0, buffer.length, null);
    if (count === 0) process.exit(0);
    line += buffer.toString("latin1", 0, count);
  }
  return line.trimEnd();
}

/**
 * @param {string} request
 * @param {string} shapes
 * @param {ArrayConstructor} List the `Array` of the realm that the program runs in
 * @returns {unknown[]}
 */
function readArguments(request, shapes, List) {
  const numbers = request.split(" ");
  let at = 0;
  const number = () => Number(numbers[at++]);
  /** @param {() => unknown} item */
  const list = (item) => {
    const items = new List();
    for (let left = number(); left > 0; left--) items.push(item());
    return items;
  };
  return [...shapes].map((shape) => list(shape === "M" ? () => list(number) : number));
}

/** @param {unknown} value */
function show(value) {
  const isNumber = typeof value === "number" || typeof value === "bigint";
  return isNumber ? String(value) : require("util").inspect(value, { breakLength: Infinity });
}

/**
 * The object that a file with a function finds as `banrye$`.
 *
 * @param {string} request
 * @param {string} shapes
 * @param {ArrayConstructor} List
 * @param {() => void} end ends the case, once the function has returned
 */
function hooks(request, shapes, List, end) {
  let skippedOne = false;
  return {
    loading: true,
    /**
     * @param {number} line
     * @param {{ code?: string } | undefined} error what a top-level statement threw
     */
    skipped(line, error) {
      if (/MODULE_NOT_FOUND|REQUIRE_ESM/.test(String(error && error.code))) throw error;
      if (request === "load" && !skippedOne) say(`skipped ${line} ${String(error)}`);
      skippedOne = true;
    },
    /** @param {(...values: unknown[]) => unknown} solution */
    call(solution) {
      this.loading = false;
      if (request !== "load")
        say(`value ${show(solution(...readArguments(request, shapes, List)))}`);
      end();
    },
  };
}

module.exports = { say, nextRequest, hooks };
