use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "기능개발",
    level: "2",
    function: "solution(progresses: int[], speeds: int[]) -> int[]",
    input: &["N", "progresses[N]", "speeds[N]"],
    limits: &["1 <= N <= 100", "1 <= progresses <= 99", "1 <= speeds <= 100"],
    samples: &[
        Sample { input: "[93,30,55], [1,30,5]", answer: "[2,1]" },
        Sample { input: "[95,90,99,99,80,99], [1,1,1,1,1,1]", answer: "[1,3,2]" },
    ],
    traps: &[Trap {
        input: "[96,94], [3,3]",
        answer: "[2]",
        why: Text {
            en: "The days are rounded up.", ko: "걸리는 날수는 올림해야 합니다."
        },
    }],
    idea: Text {
        en: "A job starts a new release if it needs more days than all before it. O(N).",
        ko: "앞선 어느 작업보다도 오래 걸리는 작업에서 새 배포가 시작됩니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(progresses: Vec<usize>, speeds: Vec<usize>) -> Vec<usize> {
    let (mut releases, mut today) = (Vec::new(), 0);
    for (progress, speed) in zip(progresses, speeds) {
        let days = (100 - progress).div_ceil(speed);
        match releases.last_mut() {
            Some(count) if days <= today => *count += 1,
            _ => releases.push(1),
        }
        today = today.max(days);
    }
    releases
}
