use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "카드2",
    level: "Silver",
    seconds: 2.0,
    function: "solution(N: int) -> int",
    input: &["N"],
    limits: &["1 <= N <= 500,000"],
    samples: &[Sample { input: "6", answer: "4" }],
    idea: Text {
        en: "Run it on a queue; removing from the front of a list is too slow. O(N).",
        ko: "큐로 그대로 시뮬레이션합니다. 리스트의 맨 앞을 지우면 너무 느립니다. O(N).",
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(n: usize) -> usize {
    let mut cards = VecDeque::from_iter(1..=n);
    while cards.len() > 1 {
        cards.pop_front();
        cards.rotate_left(1);
    }
    cards[0]
}
