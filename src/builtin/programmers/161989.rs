use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "덧칠하기",
    level: "1",
    function: "solution(n: int, m: int, section: int[]) -> int",
    input: &["n m K", "section[K]"],
    limits: &["1 <= m <= n <= 100,000", "1 <= K <= n", "1 <= section <= n", "increasing(section)"],
    samples: &[
        Sample { input: "8, 4, [2,3,6]", answer: "2" },
        Sample { input: "5, 4, [1,3]", answer: "1" },
        Sample { input: "4, 1, [1,2,3,4]", answer: "4" },
    ],
    idea: Text {
        en: "Start the roller at the first section that is still bare. O(K).",
        ko: "아직 칠하지 않은 첫 구역에서 롤러를 시작합니다. O(K).",
    },
    ..Statement::PLAIN
};

pub fn solution(_: usize, m: usize, section: Vec<usize>) -> usize {
    let (mut bare_from, mut strokes) = (0, 0);
    for place in section {
        if place >= bare_from {
            bare_from = place + m;
            strokes += 1;
        }
    }
    strokes
}
