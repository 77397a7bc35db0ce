use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "설탕 배달",
    level: "Silver",
    seconds: 1.0,
    function: "solution(N: int) -> int",
    input: &["N"],
    limits: &["3 <= N <= 5,000"],
    samples: &[
        Sample { input: "18", answer: "4" },
        Sample { input: "4", answer: "-1" },
        Sample { input: "6", answer: "2" },
        Sample { input: "9", answer: "3" },
        Sample { input: "11", answer: "3" },
    ],
    idea: Text {
        en: "Use as many bags of 5 as leave a multiple of 3. O(N).",
        ko: "나머지가 3의 배수가 되는 한에서 5킬로그램 봉지를 가장 많이 씁니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(n: i64) -> i64 {
    let fives = (0..=n / 5).rfind(|fives| (n - 5 * fives) % 3 == 0);
    fives.map_or(-1, |fives| fives + (n - 5 * fives) / 3)
}
