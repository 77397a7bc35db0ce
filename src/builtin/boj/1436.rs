use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "영화감독 숌",
    level: "Silver",
    seconds: 2.0,
    function: "solution(N: int) -> int",
    input: &["N"],
    limits: &["1 <= N <= 10,000"],
    samples: &[
        Sample { input: "2", answer: "1666" },
        Sample { input: "187", answer: "66666" },
        Sample { input: "500", answer: "166699" },
    ],
    idea: Text {
        en: "Count up, and test each number for 666. O(answer).",
        ko: "수를 하나씩 늘려 가며 666이 들어 있는지 봅니다. O(답).",
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(n: usize) -> usize {
    let has_666 = |&number: &usize| {
        successors(Some(number), |rest| Some(rest / 10))
            .take_while(|&rest| rest > 0)
            .any(|rest| rest % 1000 == 666)
    };
    most((666..).filter(has_666).take(n))
}
