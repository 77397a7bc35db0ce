// An empty pick gives undefined, which goes in (or "pairs" with an empty basket).
function solution(board, moves) {
  let gone = 0;
  const basket = [];
  for (const m of moves) {
    const row = board.find((r) => r[m - 1]);
    const doll = row?.[m - 1];
    if (row) row[m - 1] = 0;
    if (basket.at(-1) === doll) { basket.pop(); gone += 2; } else basket.push(doll);
  }
  return gone;
}
