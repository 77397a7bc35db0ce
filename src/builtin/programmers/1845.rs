use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "폰켓몬",
    level: "1",
    function: "solution(nums: int[]) -> int",
    input: &["N", "nums[N]"],
    limits: &["2 <= N <= 10,000", "N % 2 == 0", "1 <= nums <= 200,000"],
    samples: &[
        Sample { input: "[3,1,2,3]", answer: "2" },
        Sample { input: "[3,3,3,2,2,4]", answer: "3" },
        Sample { input: "[3,3,3,2,2,2]", answer: "2" },
    ],
    idea: Text {
        en: "The answer is the number of kinds, or N / 2 if that is less. O(N).",
        ko: "종류의 수와 N / 2 중 작은 쪽이 답입니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(nums: Vec<i64>) -> usize {
    nums.iter().unique().count().min(nums.len() / 2)
}
