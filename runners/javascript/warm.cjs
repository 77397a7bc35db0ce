// Runs each case of a learner's JavaScript program in a new realm. A case ends when a process
// would: at `process.exit`, at an uncaught error, or when the event loop has nothing left.
// Usage: node warm.cjs FILE CALL
"use strict";

const fs = require("fs");
const path = require("path");
const util = require("util");
const vm = require("vm");
const { say, nextRequest, hooks } = require("./protocol.cjs");
const { Sandbox, giveUp } = require("./sandbox.cjs");

const [file, call] = process.argv.slice(2);
const seeming = path.resolve(file);
const source = fs.readFileSync(path.join(__dirname, file), "utf8");
const parameters = "exports, require, module, __filename, __dirname";
const script = new vm.Script(`[Array, function (${parameters}) {\n${source}\n}]`, {
  filename: file,
  lineOffset: -1,
});

/** @type {Sandbox | undefined} */
let current;

function startCase() {
  const request = nextRequest();
  current = undefined;
  const sandbox = (current = new Sandbox(seeming, !call));
  const [List, main] = script.runInContext(vm.createContext(sandbox.globals));
  if (call) {
    sandbox.globals.banrye$ = hooks(request, call, List, () => sandbox.end(0));
  }
  const { module } = sandbox;
  main.call(
    module.exports,
    module.exports,
    sandbox.require,
    module,
    seeming,
    path.dirname(seeming),
  );
}

process.on("uncaughtException", (error) => {
  if (!current) return giveUp();
  current.write(2, `${util.inspect(error)}\n`);
  current.end(1);
  // After an uncaught error, the loop may stop without another `beforeExit`.
  setImmediate(() => {});
});

process.on("beforeExit", () => {
  say(current ? `done ${current.end(current.exitCode())}` : "ready");
  setImmediate(startCase);
});
