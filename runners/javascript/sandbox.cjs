// The part of Node.js that one case sees. Whatever is not here makes the runner give up, so that
// no program is judged on a poor imitation.
"use strict";

const { Console } = require("console");
const fs = require("fs");
const { Readable, Writable } = require("stream");
const util = require("util");
const { Output } = require("./output.cjs");
const { giveUp } = require("./protocol.cjs");
const { Realm } = require("./realm.cjs");

/** Modules that keep no state and do not touch the process. */
const HARMLESS_MODULES = ["assert", "path", "readline", "util"];
const HARMLESS_FS = /** @type {const} */ (["existsSync", "readFileSync", "readSync", "constants"]);
/** As much as Node reads from a file at a time. */
const CHUNK_BYTES = 1 << 16;
/** A program that exits this often is catching what should end it. */
const MOST_EXITS = 100;
/** Thrown to unwind the program when it exits. */
const EXIT = Symbol("exit");

/**
 * @template {object} T
 * @param {T} members
 * @returns {T}
 */
function only(members) {
  const known = (/** @type {string | symbol} */ key) => typeof key === "symbol" || key in members;
  return new Proxy(members, {
    get: (target, key) => (known(key) ? Reflect.get(target, key) : giveUp()),
    has: (target, key) => (known(key) ? key in target : giveUp()),
  });
}

class Sandbox {
  /**
   * @param {string} file
   * @param {boolean} isMain
   */
  constructor(file, isMain) {
    /** @type {number | undefined} The exit code, once the case is over. */
    this.code = undefined;
    /** @type {Readable | undefined} */
    this.stdin = undefined;
    this.outputs = [new Output(1), new Output(2)];
    /** @type {Map<string, unknown>} */
    this.modules = new Map();
    this.module = { exports: {}, parent: isMain ? null : {} };
    this.require = Object.assign((/** @type {string} */ name) => this.load(name), {
      main: isMain ? this.module : {},
    });
    const [stdout, stderr] = [this.output(1), this.output(2)];
    this.process = this.newProcess(file, stdout, stderr);
    const console = this.newConsole(stdout, stderr);
    this.realm = new Realm({ process: this.process, console, Buffer, performance });
  }

  /**
   * @param {number} descriptor
   * @param {string | Uint8Array} data
   */
  write(descriptor, data) {
    if (this.code === undefined) this.outputs[descriptor - 1].write(data);
  }

  /**
   * A stream that is made when it is first wanted.
   *
   * @param {number} fd
   */
  output(fd) {
    /** @type {Writable | undefined} */
    let stream;
    /** @type {Writable["_write"]} */
    const write = (chunk, _encoding, done) => {
      this.write(fd, chunk);
      done();
    };
    return () => (stream ??= Object.assign(new Writable({ write, decodeStrings: false }), { fd }));
  }

  input() {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    const pass = () => {
      const count = this.code === undefined ? fs.readSync(0, chunk) : -1;
      if (count >= 0) stream.push(count > 0 ? Buffer.from(chunk.subarray(0, count)) : null);
    };
    const stream = Object.assign(new Readable({ read: () => setImmediate(pass) }), { fd: 0 });
    return stream;
  }

  /**
   * @param {string} file
   * @param {() => Writable} stdout
   * @param {() => Writable} stderr
   */
  newProcess(file, stdout, stderr) {
    const stdin = () => (this.stdin ??= this.input());
    /** @type {NodeJS.ProcessEnv | undefined} */
    let env;
    let exits = 0;
    return only({
      get stdin() {
        return stdin();
      },
      get stdout() {
        return stdout();
      },
      get stderr() {
        return stderr();
      },
      get env() {
        return (env ??= { ...process.env });
      },
      /** @type {number | undefined} */
      exitCode: undefined,
      exit: (/** @type {number | undefined} */ code) => {
        if (++exits > MOST_EXITS) giveUp();
        if (!this.realm.context.banrye$?.loading) this.end(Number(code ?? this.exitCode()));
        throw EXIT;
      },
      argv: [process.argv[0], file],
      platform: process.platform,
      cwd: process.cwd,
      hrtime: process.hrtime,
      nextTick: process.nextTick,
    });
  }

  /**
   * @param {() => Writable} stdout
   * @param {() => Writable} stderr
   */
  newConsole(stdout, stderr) {
    /** @type {Console | undefined} */
    let full;
    /** @type {Record<string | symbol, unknown>} */
    const members = {
      log: (/** @type {unknown[]} */ ...values) =>
        full ? full.log(...values) : this.write(1, `${util.format(...values)}\n`),
    };
    const rest = () => (full ??= new Console(stdout(), stderr(), false));
    return new Proxy(members, { get: (own, key) => own[key] ?? Reflect.get(rest(), key) });
  }

  /** @param {string} wanted */
  load(wanted) {
    const name = wanted.replace(/^node:/, "");
    if (!this.modules.has(name)) this.modules.set(name, this.newModule(name));
    return this.modules.get(name);
  }

  /** @param {string} name */
  newModule(name) {
    if (name === "process") return this.process;
    if (name === "os") return only({ EOL: require("os").EOL });
    if (name === "fs") return only(Object.fromEntries(HARMLESS_FS.map((key) => [key, fs[key]])));
    if (!HARMLESS_MODULES.includes(name)) return giveUp();
    const real = require(name);
    return Object.assign(typeof real === "function" ? real.bind(null) : {}, real);
  }

  exitCode() {
    return Number(this.process.exitCode ?? 0);
  }

  /**
   * Ends the case, if it has not ended, and gives its exit code. Later output goes nowhere.
   *
   * @param {number} code
   */
  end(code) {
    this.stdin?.destroy();
    this.realm.close();
    for (const output of this.outputs) output.flush();
    return (this.code ??= code & 0xff);
  }
}

module.exports = { Sandbox };
