use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "숫자 카드 2",
    level: "Silver",
    seconds: 1.0,
    function: "solution(cards: int[], asked: int[]) -> string",
    input: &["N", "cards[N]", "M", "asked[M]"],
    limits: &["1 <= N, M <= 500,000", "-10,000,000 <= cards, asked <= 10,000,000"],
    samples: &[Sample {
        input: "10\n6 3 2 10 10 10 -10 -10 7 3\n8\n10 9 -5 2 3 4 5 -10",
        answer: "3 0 0 1 2 0 0 2",
    }],
    idea: Text {
        en: "Count the cards once, in a map. O(N + M).",
        ko: "카드의 개수를 맵에 한 번만 세어 둡니다. O(N + M).",
    },
    ..Statement::PLAIN
};

pub fn solution(cards: Vec<i64>, asked: Vec<i64>) -> String {
    let counts = cards.into_iter().counts();
    spaced(asked.iter().map(|x| counts.get(x).unwrap_or(&0)))
}
