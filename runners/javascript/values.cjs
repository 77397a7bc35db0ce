// A function's arguments and its result, as runners/README.md describes them.
"use strict";

/**
 * @param {string} request
 * @param {string} kinds the parameters' types, such as `int2,string0`
 * @param {ArrayConstructor} List the `Array` of the realm that the program runs in
 * @returns {unknown[]}
 */
function readArguments(request, kinds, List) {
  let at = 0;
  const token = () => {
    const [start, space] = [at, request.indexOf(" ", at)];
    at = (space < 0 ? request.length : space) + 1;
    return request.slice(start, at - 1);
  };
  /** @type {(scalar: string, depth: number) => unknown} */
  const read = (scalar, depth) => {
    const number = Number(token());
    if (depth > 0) {
      const items = new List();
      while (items.length < number) items.push(read(scalar, depth - 1));
      return items;
    }
    if (scalar === "string") return number > 0 ? Buffer.from(token(), "hex").toString() : "";
    return scalar === "bool" ? number === 1 : number;
  };
  return kinds
    .split(",")
    .filter(Boolean)
    .map((kind) => read(kind.slice(0, -1), Number(kind.slice(-1))));
}

/**
 * @param {unknown} value
 * @param {string} scalar
 * @param {number} depth
 * @returns {string | undefined} nothing, if the value has another type
 */
function json(value, scalar, depth) {
  if (depth > 0) {
    if (!Array.isArray(value) && !ArrayBuffer.isView(value)) return undefined;
    const list = /** @type {ArrayLike<unknown>} */ (value);
    const items = [];
    for (let index = 0; index < list.length; index++) {
      const item = json(list[index], scalar, depth - 1);
      if (item === undefined) return undefined;
      items.push(item);
    }
    return `[${items.join(",")}]`;
  }
  if (scalar === "string") return typeof value === "string" ? JSON.stringify(value) : undefined;
  if (scalar === "bool") return typeof value === "boolean" ? String(value) : undefined;
  // Past 2^53, `String` would round the last digits.
  if (Number.isInteger(value) && !Number.isSafeInteger(value)) return `${BigInt(Number(value))}`;
  return Number.isFinite(value) || typeof value === "bigint" ? String(value) : undefined;
}

/**
 * @param {unknown} value
 * @param {string} kind
 */
function write(value, kind) {
  const typed = json(value, kind.slice(0, -1), Number(kind.slice(-1)));
  return typed || require("util").inspect(value, { breakLength: Infinity, customInspect: false });
}

module.exports = { readArguments, write };
