use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "최솟값 만들기",
    level: "2",
    function: "solution(A: int[], B: int[]) -> int",
    input: &["N", "A[N]", "B[N]"],
    limits: &["1 <= N <= 1,000", "1 <= A, B <= 1,000"],
    samples: &[
        Sample { input: "[1,4,2], [5,4,4]", answer: "29" },
        Sample { input: "[1,2], [3,4]", answer: "10" },
    ],
    idea: Text {
        en: "Pair the smallest of one list with the greatest of the other. O(N log N).",
        ko: "한쪽은 오름차순, 다른 쪽은 내림차순으로 정렬해서 곱합니다. O(N log N).",
    },
    ..Statement::PLAIN
};

pub fn solution(a: Vec<i64>, b: Vec<i64>) -> i64 {
    zip(sorted(a), sorted(b).rev()).map(|(a, b)| a * b).sum()
}
