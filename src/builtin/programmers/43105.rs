use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "정수 삼각형",
    level: "3",
    function: "solution(triangle: int[][]) -> int",
    input: &["N", "triangle[N][i + 1]"],
    limits: &["1 <= N <= 500", "0 <= triangle <= 9,999"],
    samples: &[Sample { input: "[[7],[3,8],[8,1,0],[2,7,4,4],[4,5,2,6,5]]", answer: "30" }],
    idea: Text {
        en: "From the bottom up, add to each number the better of the two below it. O(N²).",
        ko: "아래에서부터, 각 수에 바로 밑의 두 값 중 큰 쪽을 더합니다. O(N²).",
    },
    ..Statement::PLAIN
};

pub fn solution(triangle: Vec<Vec<i64>>) -> i64 {
    let mut best = vec![0; triangle.len() + 1];
    for row in triangle.iter().rev() {
        for at in 0..row.len() {
            best[at] = row[at] + best[at].max(best[at + 1]);
        }
    }
    best[0]
}
