use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "돌 게임",
    level: "Silver",
    seconds: 1.0,
    function: "solution(N: int) -> string",
    input: &["N"],
    limits: &["1 <= N <= 1,000"],
    samples: &[Sample { input: "5", answer: "SK" }],
    idea: Text {
        en: "Every move takes an odd number of stones, so the parity of N decides. O(1).",
        ko: "매번 홀수 개를 가져가므로 N의 홀짝으로 승부가 정해집니다. O(1).",
    },
    ..Statement::PLAIN
};

pub fn solution(n: usize) -> &'static str {
    if n % 2 == 1 { "SK" } else { "CY" }
}
