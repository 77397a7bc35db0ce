use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "차이를 최대로",
    level: "Silver",
    seconds: 1.0,
    function: "solution(A: int[]) -> int",
    input: &["N", "A[N]"],
    limits: &["3 <= N <= 8", "-100 <= A <= 100"],
    samples: &[Sample { input: "6\n20 1 15 8 4 10", answer: "62" }],
    idea: Text {
        en: "Try every order. O(N × N!).", ko: "모든 순열을 해 봅니다. O(N × N!)."
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(numbers: Vec<i64>) -> i64 {
    let spread = |order: Vec<&i64>| {
        order.into_iter().tuple_windows().map(|(a, b)| (a - b).abs()).sum::<i64>()
    };
    most(numbers.iter().permutations(numbers.len()).map(spread))
}
