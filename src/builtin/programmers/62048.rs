use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "멀쩡한 사각형",
    level: "2",
    function: "solution(w: int, h: int) -> long",
    input: &["w h"],
    limits: &["1 <= w, h <= 100,000,000"],
    samples: &[Sample { input: "8, 12", answer: "80" }],
    traps: &[Trap {
        input: "100000000, 99999999",
        answer: "9999999700000002",
        why: Text {
            en: "The product needs 64 bits.", ko: "곱이 32비트 범위를 넘습니다."
        },
    }],
    idea: Text {
        en: "The diagonal crosses w + h − gcd(w, h) squares. O(log w).",
        ko: "대각선이 지나는 칸은 w + h − gcd(w, h)개입니다. O(log w).",
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(w: i64, h: i64) -> i64 {
    w * h - (w + h - gcd(w, h))
}
