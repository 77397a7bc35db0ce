use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "n^2 배열 자르기",
    level: "2",
    function: "solution(n: int, left: long, right: long) -> int[]",
    input: &["n left right"],
    limits: &["1 <= n <= 10^7", "0 <= left <= right < n * n", "right - left < 10^5"],
    samples: &[
        Sample { input: "3, 2, 5", answer: "[3,2,2,3]" },
        Sample { input: "4, 7, 14", answer: "[4,3,3,3,4,4,4,4]" },
    ],
    traps: &[Trap {
        input: "100000, 9999999998, 9999999999",
        answer: "[100000,100000]",
        why: Text {
            en: "The places do not fit in 32 bits.", ko: "위치가 32비트 범위를 넘습니다."
        },
    }],
    idea: Text {
        en: "The value at place p is max(p / n, p % n) + 1, so no array is needed. O(right − left).",
        ko: "p번째 값은 max(p / n, p % n) + 1이므로 배열을 만들 필요가 없습니다. O(right − left).",
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(n: i64, left: i64, right: i64) -> Vec<i64> {
    (left..=right).map(|place| (place / n).max(place % n) + 1).collect()
}
