use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "오르막 수",
    level: "Silver",
    seconds: 1.0,
    function: "solution(N: int) -> int",
    input: &["N"],
    limits: &["1 <= N <= 1,000"],
    samples: &[
        Sample { input: "1", answer: "10" },
        Sample { input: "2", answer: "55" },
        Sample { input: "3", answer: "220" },
    ],
    idea: Text {
        en: "For each last digit, add the counts of the digits up to it, modulo 10,007. O(N).",
        ko: "마지막 숫자마다 그 이하의 숫자로 끝나는 개수를 더하며 10,007로 나눈 나머지를 둡니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(n: usize) -> usize {
    let mut ways = [1; 10];
    for (_, digit) in iproduct!(0..n, 1..10) {
        ways[digit] = (ways[digit] + ways[digit - 1]) % 10_007;
    }
    ways[9]
}
