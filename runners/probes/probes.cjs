// Goes before an instrumented JavaScript program. runners/README.md has the protocol.

/** @param {string} note */
// eslint-disable-next-line no-unused-vars
function banryeProbes(note) {
  const [MOST_ITEMS, DEEPEST] = [24, 3];
  const [fuel, records, ...pick] = note.split(" ").map(Number);
  /** @type {boolean[]} */
  const seen = [];
  let [step, latest, told] = [0, -1, Date.now()];

  /** @param {number} probe */
  function lookAtClock(probe) {
    const elapsed = Date.now() - told;
    if (elapsed >= 2) {
      process.stderr.write(`\n@banrye ${latest} ${elapsed * 1000}\n`);
      told = Date.now();
    }
    if (!seen[probe]) process.stderr.write(`\n@banrye ${probe} 0\n`);
    [seen[probe], latest] = [true, probe];
  }

  /**
   * Null for what is no data.
   *
   * @param {unknown} value
   * @param {number} depth
   * @returns {unknown}
   */
  function shown(value, depth) {
    if (typeof value === "string") return `'${value.slice(0, 200)}'`;
    if (typeof value === "function") return null;
    if (typeof value !== "object" || value === null) return String(value);
    const most = depth <= DEEPEST ? MOST_ITEMS >> (2 * Math.max(depth - 1, 0)) : 0;
    const tag = Object.prototype.toString.call(value).slice(8, -1);
    if (tag.endsWith("Array") || tag === "Set") {
      const items = Array.from(/** @type {unknown[]} */ (value));
      const first = items.slice(0, most).map((item) => shown(item, depth + 1));
      return [tag === "Set" ? "{" : "[", items.length, ...first];
    }
    const all = tag === "Map" ? [.../** @type {Map<unknown, unknown>} */ (value)] : [];
    const pairs = tag === "Object" ? Object.entries(value) : all;
    if (pairs.some(([key, item]) => key === "_events" || typeof item === "function")) return null;
    const first = pairs.slice(0, most).map(([key, it]) => [":", 2, `${key}`, shown(it, depth + 1)]);
    return ["{", pairs.length, ...first];
  }

  return {
    pick,
    /** @param {number} probe */
    at(probe) {
      if (++step > fuel) process.exit(97);
      if (records === 2) lookAtClock(probe);
      else if (records) process.stderr.write(`\n@banrye ${probe}\n`);
    },
    /** @param {[string, () => unknown][]} variables */
    show(...variables) {
      if (!pick.includes(step)) return;
      const values = variables.map(([name, read]) => {
        try {
          return [name, shown(read(), 0)];
        } catch {
          return [name, null]; // Its declaration has not run yet.
        }
      });
      process.stderr.write(`\n@banrye ${JSON.stringify([step, values])}\n`);
    },
  };
}
