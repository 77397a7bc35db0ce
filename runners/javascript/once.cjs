// Runs one case of a learner's JavaScript program. runners/README.md has the protocol.
// Usage: node once.cjs FILE CALL HOME [ARGUMENT...]
"use strict";

const fs = require("fs");
const Module = require("module");
const path = require("path");
const { say, nextRequest, hooks } = require("./protocol.cjs");

const [file, call, home] = process.argv.splice(2, 3);
// The program seems to lie beside its input files, and finds its modules where it really lies.
const seeming = path.resolve(file);
const real = path.resolve(home, file);
const source = fs.readFileSync(path.join(__dirname, file), "utf8");
process.argv[1] = seeming;

say("ready");
const request = nextRequest();

if (call) {
  const exit = process.exit.bind(process);
  const banrye$ = hooks(request, call, Array, () => exit(0));
  process.exit = (code) => {
    if (banrye$.loading) throw new Error("process.exit()");
    return exit(code);
  };
  Object.assign(globalThis, { banrye$ });
  // Its prints are not judged, so they should not cost it the time limit.
  const output = new (require("./output.cjs").Output)(1);
  process.stdout.write = (data) => {
    output.write(data);
    return true;
  };
  process.on("exit", () => output.flush());
}

if (file.endsWith(".mjs")) {
  fs.writeFileSync(seeming, source);
  Object.assign(globalThis, { require: Module.createRequire(real) });
  import(require("url").pathToFileURL(seeming).href);
} else {
  const paths = Module.createRequire(real).resolve.paths("any");
  const learner = Object.assign(new Module(real), { filename: real, paths });
  if (!call) Object.assign(process, { mainModule: learner });
  /** @type {Module & { _compile(source: string, file: string): void }} */ (
    /** @type {unknown} */ (learner)
  )._compile(source, seeming);
}
