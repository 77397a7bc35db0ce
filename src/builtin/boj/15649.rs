use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "N과 M (1)",
    level: "Silver",
    seconds: 1.0,
    function: "solution(N: int, M: int) -> string",
    input: &["N M"],
    limits: &["1 <= M <= N <= 8"],
    samples: &[
        Sample { input: "3 1", answer: "1\n2\n3" },
        Sample {
            input: "4 2",
            answer: "1 2\n1 3\n1 4\n2 1\n2 3\n2 4\n3 1\n3 2\n3 4\n4 1\n4 2\n4 3",
        },
    ],
    idea: Text {
        en: "Backtrack over the numbers not yet used. O(N! / (N − M)!).",
        ko: "아직 쓰지 않은 수를 고르며 백트래킹합니다. O(N! / (N − M)!).",
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(n: usize, m: usize) -> String {
    lines((1..=n).permutations(m).map(spaced))
}
