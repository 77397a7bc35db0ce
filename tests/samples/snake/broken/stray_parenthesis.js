const input = require("fs").readFileSync("/dev/stdin").toString().trim().split("\n");
let line = 0;
const N = Number(input[line++]);
const K = Number(input[line++]);
const board = Array.from({ length: N }, () => Array(N).fill(0));
for (let i = 0; i < K; i++) {
  const [r, c] = input[line++].split(" ").map(Number);
  board[r - 1][c - 1] = 1;
}
const L = Number(input[line++]);
const turns = [];
for (let i = 0; i < L; i++) {
  const [x, c] = input[line++].split(" ");
  turns.push([Number(x), c]);
}

const dirs = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const snake = [[0, 0]];
board[0][0] = 2;
let d = 0;
let time = 0;
while (true) {
  time += 1);
  const r = snake[0][0] + dirs[d][0];
  const c = snake[0][1] + dirs[d][1];
  if (r < 0 || c < 0 || r >= N || c >= N || board[r][c] === 2) break;
  if (board[r][c] === 0) {
    const [tr, tc] = snake.pop();
    board[tr][tc] = 0;
  }
  board[r][c] = 2;
  snake.unshift([r, c]);
  if (turns.length > 0 && turns[0][0] === time) {
    d = turns.shift()[1] === "D" ? (d + 1) % 4 : (d + 3) % 4;
  }
}
console.log(time);
