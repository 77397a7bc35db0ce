use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "Z",
    level: "Silver",
    seconds: 0.5,
    function: "solution(N: int, r: int, c: int) -> int",
    input: &["N r c"],
    limits: &["1 <= N <= 15", "0 <= r, c < 32,768", "r, c < 2^N"],
    samples: &[
        Sample { input: "2 3 1", answer: "11" },
        Sample { input: "3 7 7", answer: "63" },
        Sample { input: "10 511 511", answer: "262143" },
    ],
    idea: Text {
        en: "At each level, skip the quarters that come before the cell's own. O(N).",
        ko: "단계마다 그 칸이 속한 사분면보다 앞선 사분면을 통째로 건너뜁니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(n: usize, r: usize, c: usize) -> usize {
    (0..n).map(|level| (2 * (r >> level & 1) + (c >> level & 1)) << (2 * level)).sum()
}
