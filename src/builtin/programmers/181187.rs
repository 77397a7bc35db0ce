use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "두 원 사이의 정수 쌍",
    level: "2",
    function: "solution(r1: int, r2: int) -> long",
    input: &["r1 r2"],
    limits: &["1 <= r1 < r2 <= 1,000,000"],
    samples: &[Sample { input: "2, 3", answer: "20" }],
    traps: &[Trap {
        input: "999999, 1000000",
        answer: "6281440",
        why: Text {
            en: "The squares need 64 bits.", ko: "제곱이 32비트 범위를 넘습니다."
        },
    }],
    idea: Text {
        en: "Count each column of one quarter by square roots, and take four times that. O(r2).",
        ko: "한 사분면에서 x마다 제곱근으로 y의 개수를 세고 네 배 합니다. O(r2).",
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(r1: i64, r2: i64) -> i64 {
    points_within(r2 * r2) - points_within(r1 * r1 - 1)
}

/// Those but the origin with x² + y² ≤ `square`.
fn points_within(square: i64) -> i64 {
    4 * (1..=square.isqrt()).map(|x| (square - x * x).isqrt() + 1).sum::<i64>()
}
