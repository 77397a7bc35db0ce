function solution(board, moves) {
  const basket = [];
  let answer = 0;
  for (const move of moves) {
    for (let i = 0; i <= board.length; i++) {
      const doll = board[i][move - 1];
      if (doll === 0) continue;
      board[i][move - 1] = 0;
      if (basket[basket.length - 1] === doll) {
        basket.pop();
        answer += 2;
      } else {
        basket.push(doll);
      }
      break;
    }
  }
  return answer;
}
