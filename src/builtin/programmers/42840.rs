use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "모의고사",
    level: "1",
    function: "solution(answers: int[]) -> int[]",
    input: &["N", "answers[N]"],
    limits: &["1 <= N <= 10,000", "1 <= answers <= 5"],
    samples: &[
        Sample { input: "[1,2,3,4,5]", answer: "[1]" },
        Sample { input: "[1,3,2,4,2]", answer: "[1,2,3]" },
    ],
    idea: Text {
        en: "Repeat each pattern along the answers, and list everyone with the top score. O(N).",
        ko: "세 사람의 패턴을 반복하며 채점하고, 최고점을 받은 사람을 모두 고릅니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(answers: Vec<i64>) -> Vec<usize> {
    let patterns: [&[i64]; 3] =
        [&[1, 2, 3, 4, 5], &[2, 1, 2, 3, 2, 4, 2, 5], &[3, 3, 1, 1, 2, 2, 4, 4, 5, 5]];
    let scores = patterns
        .map(|pattern| zip(pattern.iter().cycle(), &answers).filter(|(a, b)| a == b).count());
    (1..=3).max_set_by_key(|person| scores[person - 1])
}
