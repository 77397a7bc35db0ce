// Runs each case of a learner's JavaScript program in a new realm. A case ends when a process
// would: at `process.exit`, at an uncaught error, or when the event loop has nothing left.
// Usage: node warm.cjs FILE CALL
"use strict";

const fs = require("fs");
const path = require("path");
const util = require("util");
const { say, giveUp, nextRequest, hooks } = require("./protocol.cjs");
const { compile, shareClasses } = require("./realm.cjs");
const { Sandbox } = require("./sandbox.cjs");

const [file, call] = process.argv.slice(2);
const seeming = path.resolve(file);
const source = fs.readFileSync(path.join(__dirname, file), "utf8");
const script = compile(source, file);
const asksForClasses = source.includes("instanceof");

/** @type {Sandbox | undefined} */
let current;

function startCase() {
  const request = nextRequest();
  current = undefined;
  const sandbox = (current = new Sandbox(seeming, !call));
  const { context } = sandbox.realm;
  const [global, main] = script.runInContext(context);
  if (asksForClasses) shareClasses(global);
  if (call) context.banrye$ = hooks(request, call, global.Array, () => sandbox.end(0));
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
