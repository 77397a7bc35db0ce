use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "1, 2, 3 더하기",
    level: "Silver",
    seconds: 1.0,
    function: "solution(tests: int[]) -> string",
    input: &["T", "tests[T]: n"],
    limits: &["1 <= T <= 1,000", "1 <= n <= 10"],
    gentle: &["T <= 10"],
    samples: &[Sample { input: "3\n4\n7\n10", answer: "7\n44\n274" }],
    idea: Text {
        en: "The last term is 1, 2 or 3, so add the three counts before. O(n).",
        ko: "마지막 수는 1, 2, 3 중 하나이므로 앞의 세 값을 더합니다. O(n).",
    },
    ..Statement::PLAIN
};

pub fn solution(tests: Vec<usize>) -> String {
    let mut ways = vec![1, 1, 2];
    for n in 3..=10 {
        ways.push(ways[n - 1] + ways[n - 2] + ways[n - 3]);
    }
    lines(tests.into_iter().map(|n| ways[n]))
}
