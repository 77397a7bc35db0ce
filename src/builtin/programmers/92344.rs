use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "파괴되지 않은 건물",
    level: "3",
    function: "solution(board: int[][], skill: int[][]) -> int",
    input: &["N M K", "board[N][M]", "skill[K]: type r1 c1 r2 c2 degree"],
    limits: &[
        "1 <= N, M <= 1,000",
        "1 <= K <= 250,000",
        "1 <= board <= 1,000",
        "1 <= type <= 2",
        "0 <= r1 <= r2 < N",
        "0 <= c1 <= c2 < M",
        "1 <= degree <= 500",
    ],
    samples: &[
        Sample {
            input: "[[5,5,5,5,5],[5,5,5,5,5],[5,5,5,5,5],[5,5,5,5,5]], [[1,0,0,3,4,4],[1,2,0,2,3,2],[2,1,0,3,1,2],[1,0,1,3,3,1]]",
            answer: "10",
        },
        Sample {
            input: "[[1,2,3],[4,5,6],[7,8,9]], [[1,1,1,2,2,4],[1,0,0,1,1,2],[2,2,0,2,0,100]]",
            answer: "6",
        },
    ],
    idea: Text {
        en: "Mark the four corners of each skill, and take prefix sums both ways. O(K + N M).",
        ko: "스킬마다 네 꼭짓점에만 표시하고 가로, 세로로 누적합을 구합니다. O(K + N M).",
    },
    ..Statement::PLAIN
};

pub fn solution(board: Vec<Vec<i64>>, skill: Vec<[usize; 6]>) -> usize {
    let (n, m) = (board.len(), board[0].len());
    let mut change = vec![vec![0; m + 1]; n + 1];
    for [kind, r1, c1, r2, c2, degree] in skill {
        let degree = if kind == 1 { -(degree as i64) } else { degree as i64 };
        change[r1][c1] += degree;
        change[r1][c2 + 1] -= degree;
        change[r2 + 1][c1] -= degree;
        change[r2 + 1][c2 + 1] += degree;
    }
    iproduct!(0..n, 0..m).for_each(|(r, c)| change[r][c + 1] += change[r][c]);
    iproduct!(0..n, 0..m).for_each(|(r, c)| change[r + 1][c] += change[r][c]);
    iproduct!(0..n, 0..m).filter(|&(r, c)| board[r][c] + change[r][c] > 0).count()
}
