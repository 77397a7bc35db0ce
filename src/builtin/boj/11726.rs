use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "2×n 타일링",
    level: "Silver",
    seconds: 1.0,
    function: "solution(n: int) -> int",
    input: &["n"],
    limits: &["1 <= n <= 1,000"],
    samples: &[Sample { input: "2", answer: "2" }, Sample { input: "9", answer: "55" }],
    idea: Text {
        en: "The last tile stands or two lie, so add the two counts before, modulo 10,007. O(n).",
        ko: "마지막 타일은 세우거나 둘을 눕히므로, 앞의 두 값을 더해 10,007로 나눈 나머지를 둡니다. O(n).",
    },
    ..Statement::PLAIN
};

pub fn solution(n: usize) -> i64 {
    fibonacci(n + 1, 10_007)
}
