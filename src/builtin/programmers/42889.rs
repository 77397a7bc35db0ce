use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "실패율",
    level: "1",
    function: "solution(N: int, stages: int[]) -> int[]",
    input: &["N M", "stages[M]"],
    limits: &["1 <= N <= 500", "1 <= M <= 200,000", "1 <= stages <= N + 1"],
    gentle: &["M <= 30,000"],
    samples: &[
        Sample { input: "5, [2,1,2,6,2,4,3,3]", answer: "[3,4,2,1,5]" },
        Sample { input: "4, [4,4,4,4,4]", answer: "[4,1,2,3]" },
    ],
    traps: &[Trap {
        input: "3, [1]",
        answer: "[1,2,3]",
        why: Text {
            en: "A stage that nobody has reached has the rate 0, and not 0 / 0.",
            ko: "아무도 도달하지 못한 스테이지의 실패율은 0 / 0이 아니라 0입니다.",
        },
    }],
    idea: Text {
        en: "Count the players at each stage, sum those from the back, and sort by the rates. O(M + N log N).",
        ko: "스테이지별 인원과 그 누적합으로 실패율을 구해 정렬합니다. O(M + N log N).",
    },
    ..Statement::PLAIN
};

pub fn solution(n: usize, stages: Vec<usize>) -> Vec<usize> {
    let mut stuck = vec![0_usize; n + 2];
    stages.iter().for_each(|&stage| stuck[stage] += 1);
    let reached = (0..=n).map(|stage| stuck[stage..].iter().sum::<usize>().max(1)).collect_vec();
    (1..=n).sorted_by(|&a, &b| (stuck[b] * reached[a]).cmp(&(stuck[a] * reached[b]))).collect()
}
