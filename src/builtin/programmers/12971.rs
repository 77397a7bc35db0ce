use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "스티커 모으기(2)",
    level: "3",
    function: "solution(sticker: int[]) -> int",
    input: &["N", "sticker[N]"],
    limits: &["1 <= N <= 100,000", "1 <= sticker <= 100"],
    samples: &[
        Sample { input: "[14,6,5,11,3,9,2,10]", answer: "36" },
        Sample { input: "[1,3,2,5,4]", answer: "8" },
    ],
    traps: &[Trap {
        input: "[5]",
        answer: "5",
        why: Text {
            en: "There may be a single sticker.", ko: "스티커가 한 장뿐일 수 있습니다."
        },
    }],
    idea: Text {
        en: "Solve the row without the first sticker, and the row without the last. O(N).",
        ko: "첫 장을 뺀 경우와 마지막 장을 뺀 경우를 각각 DP로 풉니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(sticker: Vec<i64>) -> i64 {
    let best = |row: &[i64]| {
        let (mut before, mut best) = (0, 0);
        for value in row {
            (before, best) = (best, best.max(before + value));
        }
        best
    };
    most([sticker[0], best(&sticker[1..]), best(&sticker[..sticker.len() - 1])])
}
