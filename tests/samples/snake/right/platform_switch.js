const filePath = process.platform === "linux" ? "/dev/stdin" : "./input.txt";
const [[N], [K], ...rest] = require("fs")
  .readFileSync(filePath, "utf-8")
  .trim()
  .split(/\r?\n/)
  .map((line) => line.split(" ").map((v) => (isNaN(v) ? v : +v)));

class Queue {
  #items = [];
  #front = 0;
  push(v) { this.#items.push(v); }
  pop() { return this.#items[this.#front++]; }
}

function solution(apples, turns) {
  const map = structuredClone([...Array(N + 2)].map(() => new Int8Array(N + 2)));
  apples.forEach(([r, c]) => (map[r][c] = 1));
  const q = new Queue();
  let r = 1, c = 1, d = 0;
  for (let t = 1; ; t++) {
    map[r][c] = 2;
    q.push({ r, c });
    if (d === 0) c++;
    else if (d === 1) r++;
    else if (d === 2) c--;
    else r--;
    if (Math.min(r, c) < 1 || Math.max(r, c) > N || map[r][c] === 2) return t;
    if (!map[r][c]) {
      const tail = q.pop();
      map[tail.r][tail.c] = 0;
    }
    if (turns.has(t)) d = (d + (turns.get(t) === "L" ? 3 : 1)) & 3;
  }
}

console.log("%d", solution(rest.slice(0, K), new Map(rest.slice(K + 1))));
