const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
const lines = [];
answer = 0; // 선언 없이 쓴 전역 변수

rl.on("line", (line) => {
  lines.push(line);
}).on("close", () => {
  const n = +lines.shift();
  const apples = new Set(lines.splice(0, +lines.shift()));
  const turns = new Map(lines.slice(1).map((s) => s.split(" ")));
  const body = ["1 1"];
  let [r, c, dr, dc] = [1, 1, 0, 1];
  for (;;) {
    answer++;
    const key = `${(r += dr)} ${(c += dc)}`;
    if (r < 1 || r > n || c < 1 || c > n || body.includes(key)) {
      console.log(answer);
      process.exit();
    }
    body.push(key);
    console.log('head', key);
    if (!apples.has(key)) body.shift();
    const side = turns.get(String(answer));
    if (side) [dr, dc] = side === "L" ? [-dc, dr] : [dc, -dr];
  }
});
