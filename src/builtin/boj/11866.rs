use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "요세푸스 문제 0",
    level: "Silver",
    seconds: 2.0,
    function: "solution(N: int, K: int) -> string",
    input: &["N K"],
    limits: &["1 <= K <= N <= 1,000"],
    samples: &[Sample { input: "7 3", answer: "<3, 6, 2, 7, 5, 1, 4>" }],
    idea: Text {
        en: "Move K − 1 places round the people who are left, and remove one. O(N²).",
        ko: "남은 사람들 사이에서 K − 1칸을 건너뛰고 한 명을 뺍니다. O(N²).",
    },
    ..Statement::PLAIN
};

pub fn solution(n: usize, k: usize) -> String {
    let (mut circle, mut at) = ((1..=n).collect_vec(), 0);
    let mut order = (0..n).map(|_| {
        at = (at + k - 1) % circle.len();
        circle.remove(at)
    });
    format!("<{}>", order.join(", "))
}
