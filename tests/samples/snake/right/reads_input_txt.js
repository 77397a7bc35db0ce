const fs = require("node:fs");
const path = require("path");

Array.prototype.last = function () {
  return this[this.length - 1];
};

async function main() {
  const t = fs.readFileSync(path.join(__dirname, "input.txt"), "utf8").trim().split(/\s+/).reverse();
  const n = +t.pop();
  const apple = {};
  for (let k = +t.pop(); k--; ) apple[[t.pop(), t.pop()]] = true;
  const turn = {};
  for (let l = +t.pop(); l--; ) turn[t.pop()] = t.pop() === "D" ? 1 : 3;
  const path2 = [[1, 1]];
  const at = { "1,1": 0 };
  for (let sec = 1, len = 1, d = 0; ; sec++) {
    const head = [path2.last()[0] + [0, 1, 0, -1][d], path2.last()[1] + [1, 0, -1, 0][d]];
    if (head.some((v) => v < 1 || v > n) || sec - at[head] <= len) return sec;
    if (apple[head]) len++;
    apple[head] = false;
    at[head] = sec;
    path2.push(head);
    d = (d + (turn[sec] ?? 0)) % 4;
  }
}

main().then((sec) => process.stdout.write(sec + "\n"));
