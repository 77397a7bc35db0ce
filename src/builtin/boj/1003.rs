use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "피보나치 함수",
    level: "Silver",
    seconds: 0.25,
    function: "solution(tests: int[]) -> string",
    input: &["T", "tests[T]: N"],
    limits: &["1 <= T <= 1,000", "0 <= N <= 40"],
    samples: &[Sample { input: "3\n0\n1\n3", answer: "1 0\n0 1\n1 2" }],
    idea: Text {
        en: "The two counts are neighbouring Fibonacci numbers. O(N).",
        ko: "두 횟수는 이웃한 피보나치 수입니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(tests: Vec<usize>) -> String {
    let calls = |n: usize| (0..n).fold([1, 0], |[zeros, ones], _| [ones, zeros + ones]);
    lines(tests.into_iter().map(calls).map(spaced))
}
