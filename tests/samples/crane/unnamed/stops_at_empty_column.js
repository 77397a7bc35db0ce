"use strict";
const transpose = (m) => m[0].map((_, c) => m.map((row) => row[c]).filter(Boolean));
const stack = [];
let count = 0;

const solution = (board, moves) => {
  const lanes = transpose(board);
  for (const m of moves) {
    const doll = lanes[m - 1].shift();
    if (!doll) break;
    if (stack.at(-1) === doll) {
      stack.pop();
      count += 2;
    } else stack.push(doll);
  }
  return count;
};

console.log(solution([[0, 0, 0], [7, 7, 0], [1, 2, 3]], [1, 2, 3]));
module.exports = solution;
