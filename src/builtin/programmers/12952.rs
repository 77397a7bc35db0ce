use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "N-Queen",
    level: "2",
    function: "solution(n: int) -> int",
    input: &["n"],
    limits: &["1 <= n <= 12"],
    gentle: &["n <= 10"],
    samples: &[Sample { input: "4", answer: "2" }],
    idea: Text {
        en: "Place a queen in each row, and keep the attacked columns and diagonals as bits. O(n!).",
        ko: "한 행에 하나씩 놓으면서, 공격받는 열과 대각선을 비트로 관리합니다. O(n!).",
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(n: usize) -> usize {
    ways(n, 0, 0, 0)
}

fn ways(n: usize, columns: u32, rising: u32, falling: u32) -> usize {
    if columns.count_ones() as usize == n {
        return 1;
    }
    let free =
        (0..n).map(|column| 1 << column).filter(|bit| (columns | rising | falling) & bit == 0);
    free.map(|bit| ways(n, columns | bit, (rising | bit) << 1, (falling | bit) >> 1)).sum()
}
