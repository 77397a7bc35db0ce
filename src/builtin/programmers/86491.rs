use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "최소직사각형",
    level: "1",
    function: "solution(sizes: int[][]) -> int",
    input: &["N", "sizes[N]: w h"],
    limits: &["1 <= N <= 10,000", "1 <= w, h <= 1,000"],
    samples: &[
        Sample { input: "[[60,50],[30,70],[60,30],[80,40]]", answer: "4000" },
        Sample { input: "[[10,7],[12,3],[8,15],[14,7],[5,15]]", answer: "120" },
        Sample { input: "[[14,4],[19,6],[6,16],[18,7],[7,11]]", answer: "133" },
    ],
    idea: Text {
        en: "Turn every card so that its long side is the width. O(N).",
        ko: "모든 명함을 긴 변이 가로가 되게 돌려 놓습니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(sizes: Vec<[i64; 2]>) -> i64 {
    most(sizes.iter().map(|&[w, h]| w.max(h))) * most(sizes.iter().map(|&[w, h]| w.min(h)))
}
