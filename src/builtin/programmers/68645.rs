use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "삼각 달팽이",
    level: "2",
    function: "solution(n: int) -> int[]",
    input: &["n"],
    limits: &["1 <= n <= 1,000"],
    samples: &[
        Sample { input: "4", answer: "[1,2,9,3,10,8,4,5,6,7]" },
        Sample { input: "5", answer: "[1,2,12,3,13,11,4,14,15,10,5,6,7,8,9]" },
        Sample { input: "6", answer: "[1,2,15,3,16,14,4,17,21,13,5,18,19,20,12,6,7,8,9,10,11]" },
    ],
    idea: Text {
        en: "Go down, right and up in turn, each run one cell shorter than the last. O(n²).",
        ko: "아래, 오른쪽, 왼쪽 위로 번갈아 가며 한 칸씩 짧게 채웁니다. O(n²).",
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(n: usize) -> Vec<usize> {
    let mut rows = (1..=n).map(|length| vec![0; length]).collect_vec();
    let (mut row, mut column, mut count) = (0, 0, 0);
    for run in 0..n {
        for _ in run..n {
            match run % 3 {
                0 => row += 1,
                1 => column += 1,
                _ => (row, column) = (row - 1, column - 1),
            }
            count += 1;
            rows[row - 1][column] = count;
        }
    }
    rows.concat()
}
