use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "다음 큰 숫자",
    level: "2",
    function: "solution(n: int) -> int",
    input: &["n"],
    limits: &["1 <= n <= 1,000,000"],
    samples: &[Sample { input: "78", answer: "83" }, Sample { input: "15", answer: "23" }],
    traps: &[Trap {
        input: "1000000",
        answer: "1000064",
        why: Text {
            en: "The answer may be past 1,000,000.",
            ko: "답은 1,000,000을 넘을 수 있습니다.",
        },
    }],
    idea: Text {
        en: "Count up until the number of 1 bits is the same. O(n) at worst.",
        ko: "1의 개수가 같아질 때까지 하나씩 늘려 봅니다. 최악의 경우 O(n).",
    },
    ..Statement::PLAIN
};

pub fn solution(n: usize) -> usize {
    let mut next = n + 1;
    while next.count_ones() != n.count_ones() {
        next += 1;
    }
    next
}
