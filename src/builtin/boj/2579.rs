use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "계단 오르기",
    level: "Silver",
    seconds: 1.0,
    function: "solution(stairs: int[]) -> int",
    input: &["N", "stairs[N]: score"],
    limits: &["1 <= N <= 300", "1 <= score <= 10,000"],
    samples: &[Sample { input: "6\n10\n20\n15\n25\n10\n20", answer: "75" }],
    traps: &[Trap {
        input: "1\n5",
        answer: "5",
        why: Text {
            en: "There may be only one or two stairs.",
            ko: "계단이 한두 개뿐일 수 있습니다.",
        },
    }],
    idea: Text {
        en: "For each stair, keep the best score on reaching it by a jump, and by a step. O(N).",
        ko: "계단마다 두 칸을 뛰어서 온 경우와 한 칸으로 온 경우의 최고 점수를 둡니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(stairs: Vec<i64>) -> i64 {
    let (mut jumped, mut stepped, mut skipped) = (0, 0, 0);
    for score in stairs {
        (jumped, stepped, skipped) = (skipped + score, jumped + score, jumped.max(stepped));
    }
    jumped.max(stepped)
}
