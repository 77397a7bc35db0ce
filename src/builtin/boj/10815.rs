use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "숫자 카드",
    level: "Silver",
    seconds: 2.0,
    function: "solution(cards: int[], asked: int[]) -> string",
    input: &["N", "cards[N]", "M", "asked[M]"],
    limits: &[
        "1 <= N, M <= 500,000",
        "-10,000,000 <= cards, asked <= 10,000,000",
        "distinct(cards)",
    ],
    samples: &[Sample {
        input: "5\n6 3 2 10 -10\n8\n10 9 -5 2 3 4 5 -10",
        answer: "1 0 0 1 1 0 0 1",
    }],
    idea: Text {
        en: "Put the cards in a set, or sort them and bisect. O(N + M).",
        ko: "카드를 집합에 넣거나, 정렬한 뒤 이분 탐색합니다. O(N + M).",
    },
    ..Statement::PLAIN
};

pub fn solution(cards: Vec<i64>, asked: Vec<i64>) -> String {
    let held: HashSet<_> = cards.into_iter().collect();
    spaced(asked.iter().map(|x| u8::from(held.contains(x))))
}
