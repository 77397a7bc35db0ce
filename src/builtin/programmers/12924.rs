use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "숫자의 표현",
    level: "2",
    function: "solution(n: int) -> int",
    input: &["n"],
    limits: &["1 <= n <= 10,000"],
    samples: &[Sample { input: "15", answer: "4" }],
    traps: &[Trap {
        input: "1",
        answer: "1",
        why: Text {
            en: "The number alone is one way.",
            ko: "자기 자신 하나만으로도 한 가지가 됩니다.",
        },
    }],
    idea: Text {
        en: "Each way goes with one odd divisor of n. O(n).",
        ko: "표현 방법은 n의 홀수 약수와 하나씩 대응합니다. O(n).",
    },
    ..Statement::PLAIN
};

pub fn solution(n: usize) -> usize {
    (1..=n).step_by(2).filter(|&odd| n.is_multiple_of(odd)).count()
}
