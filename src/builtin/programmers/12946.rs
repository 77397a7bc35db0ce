use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "하노이의 탑",
    level: "2",
    function: "solution(n: int) -> int[][]",
    input: &["n"],
    limits: &["1 <= n <= 15"],
    samples: &[Sample { input: "2", answer: "[[1,2],[1,3],[2,3]]" }],
    idea: Text {
        en: "Move n − 1 discs aside, then the largest, and then those on top of it. O(2^n).",
        ko: "위의 n − 1개를 비켜 놓고, 가장 큰 원판을 옮긴 뒤, 그 위로 다시 옮깁니다. O(2^n).",
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(n: usize) -> Vec<[usize; 2]> {
    moves(n, 1, 3)
}

fn moves(discs: usize, from: usize, to: usize) -> Vec<[usize; 2]> {
    if discs == 0 {
        return Vec::new();
    }
    let spare = 6 - from - to;
    [moves(discs - 1, from, spare), vec![[from, to]], moves(discs - 1, spare, to)].concat()
}
