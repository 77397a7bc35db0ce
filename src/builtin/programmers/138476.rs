use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "귤 고르기",
    level: "2",
    function: "solution(k: int, tangerine: int[]) -> int",
    input: &["k N", "tangerine[N]"],
    limits: &["1 <= k <= N <= 100,000", "1 <= tangerine <= 10,000,000"],
    samples: &[
        Sample { input: "6, [1,3,2,5,4,5,2,3]", answer: "3" },
        Sample { input: "4, [1,3,2,5,4,5,2,3]", answer: "2" },
        Sample { input: "2, [1,1,1,1,2,2,2,3]", answer: "1" },
    ],
    idea: Text {
        en: "Take the commonest sizes first. O(N log N).",
        ko: "개수가 많은 크기부터 담습니다. O(N log N).",
    },
    ..Statement::PLAIN
};

pub fn solution(k: usize, tangerine: Vec<i64>) -> usize {
    let (mut packed, mut kinds) = (0, 0);
    for count in tangerine.into_iter().counts().into_values().sorted().rev() {
        if packed < k {
            packed += count;
            kinds += 1;
        }
    }
    kinds
}
