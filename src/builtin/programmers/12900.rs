use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "2 x n 타일링",
    level: "2",
    function: "solution(n: int) -> int",
    input: &["n"],
    limits: &["1 <= n <= 60,000"],
    samples: &[Sample { input: "4", answer: "5" }],
    idea: Text {
        en: "The last tile stands or two lie, so add the two counts before, modulo 1,000,000,007. O(n).",
        ko: "마지막 타일은 세우거나 둘을 눕히므로, 앞의 두 값을 더해 1,000,000,007로 나눈 나머지를 둡니다. O(n).",
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(n: usize) -> i64 {
    fibonacci(n + 1, 1_000_000_007)
}
