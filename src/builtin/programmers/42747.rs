use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "H-Index",
    level: "2",
    function: "solution(citations: int[]) -> int",
    input: &["N", "citations[N]"],
    limits: &["1 <= N <= 1,000", "0 <= citations <= 10,000"],
    samples: &[Sample { input: "[3,0,6,1,5]", answer: "3" }],
    traps: &[
        Trap {
            input: "[9,9]",
            answer: "2",
            why: Text {
                en: "The index need not be one of the citation counts.",
                ko: "H-Index는 인용 횟수 중에 없는 값일 수도 있습니다.",
            },
        },
        Trap {
            input: "[0,0]",
            answer: "0",
            why: Text {
                en: "With no citation at all, the index is 0.",
                ko: "인용이 하나도 없으면 답은 0입니다.",
            },
        },
    ],
    idea: Text {
        en: "Sort from the most cited, and count the papers that have at least as many citations as their rank. O(N log N).",
        ko: "인용이 많은 순으로 정렬하고, 인용 횟수가 자기 순위 이상인 논문을 셉니다. O(N log N).",
    },
    ..Statement::PLAIN
};

pub fn solution(citations: Vec<usize>) -> usize {
    citations.into_iter().sorted().rev().zip(1..).filter(|(count, rank)| count >= rank).count()
}
