use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "2개 이하로 다른 비트",
    level: "2",
    function: "solution(numbers: long[]) -> long[]",
    input: &["N", "numbers[N]"],
    limits: &["1 <= N <= 100,000", "0 <= numbers <= 10^15"],
    samples: &[Sample { input: "[2,7]", answer: "[3,11]" }],
    traps: &[Trap {
        input: "[562949953421311]",
        answer: "[844424930131967]",
        why: Text {
            en: "Shifts and masks must have 64 bits.",
            ko: "시프트와 마스크도 64비트로 계산해야 합니다.",
        },
    }],
    idea: Text {
        en: "Set the lowest 0 bit, and clear the bit below it. O(N).",
        ko: "가장 낮은 0 비트를 1로, 그 바로 아래 비트를 0으로 바꿉니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(numbers: Vec<i64>) -> Vec<i64> {
    let next = |number: i64| {
        let lowest_zero = 1 << number.trailing_ones();
        number + lowest_zero - lowest_zero / 2
    };
    numbers.into_iter().map(next).collect()
}
