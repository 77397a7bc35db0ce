// A new set of built-in objects for each case, which a program cannot tell from its process's own.
"use strict";

const vm = require("vm");
const {
  MessageChannel,
  moveMessagePortToContext,
  receiveMessageOnPort,
} = require("worker_threads");
const { giveUp } = require("./protocol.cjs");

/**
 * Node.js has this from 20.18 on. Without it, each use of a realm's global is a slow call into Node.
 *
 * @type {vm.Context | undefined}
 */
const ORDINARY = Reflect.get(Object(vm.constants), "DONT_CONTEXTIFY");
/** The classes of what Node hands to a program. */
const SHARED = "Array ArrayBuffer Error Function Object Promise RangeError TypeError Uint8Array";

/** @type {string[]} */
const builtIn = vm.runInNewContext("Object.getOwnPropertyNames(this)");
/** Node's own globals, which a new realm lacks. */
const lacking = Object.fromEntries(
  Object.getOwnPropertyNames(globalThis)
    .filter((name) => !builtIn.includes(name))
    .map((name) => [name, { get: giveUp, set: giveUp, configurable: true }]),
);

/**
 * Compiles a CommonJS file. The script's value is the realm's global object and the file's function.
 *
 * @param {string} source
 * @param {string} filename
 */
function compile(source, filename) {
  const copied = ORDINARY ? [] : builtIn.filter((name) => name !== "eval");
  const start = `(({${copied}}) => [this, function (exports, require, module, __filename, __dirname) {`;
  return new vm.Script(`${start}\n${source}\n}])(this)`, { filename, lineOffset: -1 });
}

class Realm {
  /** @param {Record<string, unknown>} globals */
  constructor(globals) {
    /** @type {import("worker_threads").MessagePort[]} */
    this.ports = [];
    this.context = vm.createContext(ORDINARY);
    const given = { ...globals };
    if ("structuredClone" in globalThis) given.structuredClone = this.clone.bind(this);
    Object.defineProperties(this.context, {
      ...lacking,
      ...Object.getOwnPropertyDescriptors(given),
    });
  }

  /**
   * Node's `structuredClone` would make its own realm's objects.
   *
   * @param {unknown} value
   * @param {unknown} [options]
   */
  clone(value, options) {
    if (options) giveUp();
    if (this.ports.length === 0) {
      const { port1, port2 } = new MessageChannel();
      this.ports = [port1, moveMessagePortToContext(port2, this.context)];
      this.ports[1].unref();
    }
    this.ports[0].postMessage(value);
    return receiveMessageOnPort(this.ports[1])?.message;
  }

  close() {
    this.ports[0]?.close();
  }
}

/**
 * Makes `instanceof` take Node's buffers, errors and promises for the realm's own.
 *
 * @param {object} global
 */
function shareClasses(global) {
  const isInstance = Function.prototype[Symbol.hasInstance];
  for (const name of SHARED.split(" ")) {
    const [own, nodes] = [global, globalThis].map((realm) => Reflect.get(realm, name));
    Object.defineProperty(own, Symbol.hasInstance, {
      /** @param {unknown} value */
      value(value) {
        return isInstance.call(this, value) || (this === own && value instanceof nodes);
      },
    });
  }
}

module.exports = { Realm, compile, shareClasses };
