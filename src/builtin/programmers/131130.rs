use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "혼자 놀기의 달인",
    level: "2",
    function: "solution(cards: int[]) -> int",
    input: &["N", "cards[N]"],
    limits: &["2 <= N <= 100", "1 <= cards <= N", "permutation(cards)"],
    samples: &[Sample { input: "[8,6,3,7,2,5,1,4]", answer: "12" }],
    traps: &[Trap {
        input: "[2,1]",
        answer: "0",
        why: Text {
            en: "With a single group, the score is 0.",
            ko: "그룹이 하나뿐이면 0점입니다.",
        },
    }],
    idea: Text {
        en: "The boxes form cycles; multiply the lengths of the longest two. O(N).",
        ko: "상자들은 사이클을 이루므로, 가장 긴 두 사이클의 길이를 곱합니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(cards: Vec<usize>) -> usize {
    let mut sets = Sets::new(cards.len());
    for (place, card) in cards.iter().enumerate() {
        sets.join(place, card - 1);
    }
    let sizes = (0..cards.len()).counts_by(|place| sets.root(place));
    sizes.into_values().chain([0]).k_largest(2).product()
}
