function solution(board, moves) {
  var answer = 0;
  return answer;
}

// 리팩터링
function solution(board, moves) {
  if (!(board instanceof Array)) throw new TypeError("board");
  var picks = moves.flatMap(function (m) {
    var row = board.find((r) => r[m - 1] > 0);
    return row ? row.splice(m - 1, 1, 0) : [];
  });
  var left = picks.reduce((s, d) => (s[s.length - 1] === d ? s.pop() : s.push(d), s), []);
  return picks.length - left.length;
}

console.log(solution(board, moves));
