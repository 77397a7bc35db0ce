use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "점프와 순간 이동",
    level: "2",
    function: "solution(n: int) -> int",
    input: &["n"],
    limits: &["1 <= n <= 1,000,000,000"],
    samples: &[
        Sample { input: "5", answer: "2" },
        Sample { input: "6", answer: "2" },
        Sample { input: "5000", answer: "5" },
    ],
    idea: Text {
        en: "Doubling is free, so each 1 in the binary form costs one jump. O(log n).",
        ko: "두 배로 가는 것은 공짜이므로, 이진수에 있는 1의 개수가 답입니다. O(log n).",
    },
    ..Statement::PLAIN
};

pub fn solution(n: usize) -> i64 {
    n.count_ones().into()
}
