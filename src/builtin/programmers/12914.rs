use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "멀리 뛰기",
    level: "2",
    function: "solution(n: int) -> long",
    input: &["n"],
    limits: &["1 <= n <= 2,000"],
    samples: &[Sample { input: "4", answer: "5" }, Sample { input: "3", answer: "3" }],
    traps: &[Trap {
        input: "1",
        answer: "1",
        why: Text {
            en: "With one square, a table has no second entry.",
            ko: "n이 1이면 배열에 두 번째 칸이 없습니다.",
        },
    }],
    idea: Text {
        en: "The ways to a square are the ways to the two before it, modulo 1,234,567. O(n).",
        ko: "바로 앞 두 칸까지 가는 경우의 수를 더하고, 매번 1,234,567로 나눈 나머지만 둡니다. O(n).",
    },
    ..Statement::PLAIN
};

pub fn solution(n: usize) -> i64 {
    fibonacci(n + 1, 1_234_567)
}
