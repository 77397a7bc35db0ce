use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "같은 숫자는 싫어",
    level: "1",
    function: "solution(arr: int[]) -> int[]",
    input: &["N", "arr[N]"],
    limits: &["1 <= N <= 1,000,000", "0 <= arr <= 9"],
    samples: &[
        Sample { input: "[1,1,3,3,0,1,1]", answer: "[1,3,0,1]" },
        Sample { input: "[4,4,4,3,3]", answer: "[4,3]" },
    ],
    idea: Text {
        en: "Keep a number only if it differs from the one before. O(N).",
        ko: "바로 앞의 수와 다를 때만 남깁니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(mut arr: Vec<i64>) -> Vec<i64> {
    arr.dedup();
    arr
}
