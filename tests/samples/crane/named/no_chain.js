function solution(board, moves) {
  let last = 0;
  let answer = 0;
  for (const move of moves) {
    for (let i = 0; i < board.length; i++) {
      const doll = board[i][move - 1];
      if (doll === 0) continue;
      board[i][move - 1] = 0;
      if (last === doll) {
        last = 0;
        answer += 2;
      } else {
        last = doll;
      }
      break;
    }
  }
  return answer;
}
