use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "마법의 엘리베이터",
    level: "2",
    function: "solution(storey: int) -> int",
    input: &["storey"],
    limits: &["1 <= storey <= 100,000,000"],
    samples: &[Sample { input: "16", answer: "6" }, Sample { input: "2554", answer: "16" }],
    traps: &[Trap {
        input: "95",
        answer: "6",
        why: Text {
            en: "At a 5, the next digit decides whether to go up.",
            ko: "숫자가 5일 때는 다음 자리를 보고 올릴지 정해야 합니다.",
        },
    }],
    idea: Text {
        en: "At each digit, try both going down to 0 and up to 10. O(2^digits).",
        ko: "자리마다 0으로 내리는 것과 10으로 올리는 것을 둘 다 해 봅니다. O(2^자릿수).",
    },
    ..Statement::PLAIN
};

pub fn solution(storey: usize) -> usize {
    if storey <= 1 {
        return storey;
    }
    let (higher, digit) = (storey / 10, storey % 10);
    (digit + solution(higher)).min(10 - digit + solution(higher + 1))
}
