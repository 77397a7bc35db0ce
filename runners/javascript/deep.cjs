// Runs a runner in a thread with a large stack, where the main thread's is small, as on Windows.
// Usage: node deep.cjs MIB RUNNER [ARGUMENT...]
"use strict";

const fs = require("fs");
const { Worker, isMainThread } = require("worker_threads");

/**
 * A worker's output goes through the main thread, and loses what is unsent at `process.exit()`.
 *
 * @param {import("stream").Writable} stream
 * @param {number} fd
 */
function writeDirectly(stream, fd) {
  Object.assign(stream, { fd });
  stream._writev = (pieces, done) => {
    for (const { chunk } of pieces) fs.writeFileSync(fd, chunk);
    done();
  };
}

if (isMainThread) {
  const [mib, ...argv] = process.argv.slice(2);
  const resourceLimits = { stackSizeMb: Number(mib) };
  const worker = new Worker(__filename, { argv, execArgv: [], resourceLimits });
  worker.on("error", (error) => console.error(error));
  worker.on("exit", (code) => (process.exitCode = code));
} else {
  /** @type {fs.ReadStream | undefined} */
  let stdin;
  const openStdin = () => stdin || (stdin = fs.createReadStream("", { fd: 0, autoClose: false }));
  Object.defineProperty(process, "stdin", { get: openStdin, configurable: true });
  writeDirectly(process.stdout, 1);
  writeDirectly(process.stderr, 2);
  process.argv.splice(1, 1);
  require(process.argv[1]);
}
