use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "숫자 변환하기",
    level: "2",
    function: "solution(x: int, y: int, n: int) -> int",
    input: &["x y n"],
    limits: &["1 <= x <= y <= 1,000,000", "1 <= n < y"],
    samples: &[
        Sample { input: "10, 40, 5", answer: "2" },
        Sample { input: "10, 40, 30", answer: "1" },
        Sample { input: "2, 5, 4", answer: "-1" },
    ],
    traps: &[Trap {
        input: "5, 5, 1",
        answer: "0",
        why: Text {
            en: "x may equal y from the start.", ko: "처음부터 x와 y가 같을 수 있습니다."
        },
    }],
    idea: Text {
        en: "For each number from x up, keep the fewest steps that reach it. O(y).",
        ko: "x부터 차례로, 각 수에 도달하는 최소 횟수를 기록합니다. O(y).",
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(x: usize, y: usize, n: usize) -> i64 {
    let mut steps = vec![UNREACHED; y + 1];
    steps[x] = 0;
    for from in x..y {
        for to in [from + n, from * 2, from * 3].into_iter().filter(|&to| to <= y) {
            steps[to] = steps[to].min(steps[from] + 1);
        }
    }
    if steps[y] == UNREACHED { -1 } else { steps[y] as i64 }
}
