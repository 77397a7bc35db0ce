use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "N과 M (3)",
    level: "Silver",
    seconds: 1.0,
    function: "solution(N: int, M: int) -> string",
    input: &["N M"],
    limits: &["1 <= M <= N <= 7"],
    samples: &[Sample { input: "3 1", answer: "1\n2\n3" }],
    idea: Text {
        en: "Try every number at every place, and print in bulk. O(N^M).",
        ko: "자리마다 모든 수를 넣어 보고 출력은 한꺼번에 합니다. O(N^M).",
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(n: usize, m: usize) -> String {
    lines((0..m).map(|_| 1..=n).multi_cartesian_product().map(spaced))
}
