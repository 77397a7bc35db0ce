use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "색종이 만들기",
    level: "Silver",
    seconds: 1.0,
    function: "solution(paper: int[][]) -> string",
    input: &["N", "paper[N][N]"],
    limits: &["N in 2, 4, 8, 16, 32, 64, 128", "0 <= paper <= 1"],
    samples: &[Sample {
        input: "8\n1 1 0 0 0 0 1 1\n1 1 0 0 0 0 1 1\n0 0 0 0 1 1 0 0\n0 0 0 0 1 1 0 0\n1 0 0 0 1 1 1 1\n0 1 0 0 1 1 1 1\n0 0 1 1 1 1 1 1\n0 0 1 1 1 1 1 1",
        answer: "9\n7",
    }],
    idea: Text {
        en: "Cut a square in four unless it has one colour. O(N² log N).",
        ko: "한 가지 색이 아니면 넷으로 잘라 재귀로 셉니다. O(N² log N).",
    },
    ..Statement::PLAIN
};

pub fn solution(paper: Vec<Vec<usize>>) -> String {
    let (mut squares, mut counts) = (vec![[0, 0, paper.len()]], [0; 2]);
    while let Some([top, left, side]) = squares.pop() {
        if iproduct!(top..top + side, left..left + side).map(|(r, c)| paper[r][c]).all_equal() {
            counts[paper[top][left]] += 1;
        } else {
            let half = side / 2;
            squares.extend(
                iproduct!([top, top + half], [left, left + half]).map(|(r, c)| [r, c, half]),
            );
        }
    }
    lines(counts)
}
