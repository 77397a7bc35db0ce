use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "땅따먹기",
    level: "2",
    function: "solution(land: int[][]) -> int",
    input: &["N", "land[N][4]"],
    limits: &["1 <= N <= 100,000", "1 <= land <= 100"],
    samples: &[Sample { input: "[[1,2,3,5],[5,6,7,8],[4,3,2,1]]", answer: "16" }],
    traps: &[Trap {
        input: "[[1,2,1,1],[1,9,1,1]]",
        answer: "10",
        why: Text {
            en: "Taking the best of each row in turn can cost more later.",
            ko: "행마다 가장 큰 수를 고르면 다음 행에서 손해를 볼 수 있습니다.",
        },
    }],
    idea: Text {
        en: "For each column, keep the best score that ends there. O(N).",
        ko: "열마다 그 열에서 끝나는 최고 점수를 기록합니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(land: Vec<[i64; 4]>) -> i64 {
    let mut best = [0; 4];
    for row in land {
        best = [0, 1, 2, 3].map(|own| {
            row[own] + most((0..4).filter(|&other| other != own).map(|other| best[other]))
        });
    }
    most(best)
}
