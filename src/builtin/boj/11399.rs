use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "ATM",
    level: "Silver",
    seconds: 1.0,
    function: "solution(P: int[]) -> int",
    input: &["N", "P[N]"],
    limits: &["1 <= N <= 1,000", "1 <= P <= 1,000"],
    samples: &[Sample { input: "5\n3 1 4 3 2", answer: "32" }],
    idea: Text {
        en: "The quickest go first, as everyone behind waits for them. O(N log N).",
        ko: "뒷사람이 모두 기다리게 되므로 빨리 끝나는 사람부터 세웁니다. O(N log N).",
    },
    ..Statement::PLAIN
};

pub fn solution(times: Vec<i64>) -> i64 {
    zip(sorted(times).rev(), 1..).map(|(time, people)| time * people).sum()
}
