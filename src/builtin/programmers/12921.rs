use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "소수 찾기",
    level: "1",
    function: "solution(n: int) -> int",
    input: &["n"],
    limits: &["2 <= n <= 1,000,000"],
    samples: &[Sample { input: "10", answer: "4" }, Sample { input: "5", answer: "3" }],
    idea: Text {
        en: "Strike out the multiples of each prime, as Eratosthenes did. O(n log log n).",
        ko: "에라토스테네스의 체로 소수의 배수를 지웁니다. O(n log log n).",
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(n: usize) -> usize {
    let mut is_prime = vec![true; n + 1];
    for factor in 2..=n.isqrt() {
        if is_prime[factor] {
            (factor * factor..=n).step_by(factor).for_each(|multiple| is_prime[multiple] = false);
        }
    }
    (2..=n).filter(|&number| is_prime[number]).count()
}
