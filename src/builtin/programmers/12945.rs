use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "피보나치 수",
    level: "2",
    function: "solution(n: int) -> int",
    input: &["n"],
    limits: &["2 <= n <= 100,000"],
    samples: &[Sample { input: "3", answer: "2" }, Sample { input: "5", answer: "5" }],
    traps: &[Trap {
        input: "100",
        answer: "963606",
        why: Text {
            en: "Take the remainder at every step, before the number overflows.",
            ko: "수가 넘치기 전에, 더할 때마다 나머지를 구해야 합니다.",
        },
    }],
    idea: Text {
        en: "Add the last two numbers in a loop, modulo 1,234,567. O(n).",
        ko: "반복문으로 앞의 두 수를 더하며 1,234,567로 나눈 나머지만 둡니다. O(n).",
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(n: usize) -> i64 {
    fibonacci(n, 1_234_567)
}
