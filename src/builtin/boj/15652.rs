use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "N과 M (4)",
    level: "Silver",
    seconds: 1.0,
    function: "solution(N: int, M: int) -> string",
    input: &["N M"],
    limits: &["1 <= M <= N <= 8"],
    samples: &[
        Sample { input: "3 1", answer: "1\n2\n3" },
        Sample { input: "4 2", answer: "1 1\n1 2\n1 3\n1 4\n2 2\n2 3\n2 4\n3 3\n3 4\n4 4" },
    ],
    idea: Text {
        en: "Backtrack, starting each place from the number before it. O(lines printed).",
        ko: "바로 앞의 수부터 고르도록 백트래킹합니다. O(출력하는 줄 수).",
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(n: usize, m: usize) -> String {
    lines((1..=n).combinations_with_replacement(m).map(spaced))
}
