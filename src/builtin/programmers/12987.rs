use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "숫자 게임",
    level: "3",
    function: "solution(A: int[], B: int[]) -> int",
    input: &["N", "A[N]", "B[N]"],
    limits: &["1 <= N <= 100,000", "1 <= A, B <= 1,000,000,000"],
    samples: &[
        Sample { input: "[5,1,3,7], [2,2,6,8]", answer: "3" },
        Sample { input: "[2,2,2,2], [1,1,1,1]", answer: "0" },
    ],
    idea: Text {
        en: "Sort both, and let each number of B beat the smallest of A that is left, if it can. O(N log N).",
        ko: "둘 다 정렬하고, B의 작은 수부터 남은 A의 가장 작은 수를 이기는지 봅니다. O(N log N).",
    },
    ..Statement::PLAIN
};

pub fn solution(mut a: Vec<i64>, b: Vec<i64>) -> usize {
    a.sort();
    let mut wins = 0;
    for own in sorted(b) {
        if own > a[wins] {
            wins += 1;
        }
    }
    wins
}
