use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "숫자 카드 나누기",
    level: "2",
    function: "solution(arrayA: int[], arrayB: int[]) -> int",
    input: &["N", "arrayA[N]", "arrayB[N]"],
    limits: &["1 <= N <= 500,000", "1 <= arrayA, arrayB <= 100,000,000"],
    samples: &[
        Sample { input: "[10,17], [5,20]", answer: "0" },
        Sample { input: "[10,20], [5,17]", answer: "10" },
        Sample { input: "[14,35,119], [18,30,102]", answer: "7" },
    ],
    idea: Text {
        en: "Only each list's greatest common divisor needs trying. O(N log A).",
        ko: "각 배열의 최대공약수만 확인하면 됩니다. O(N log A).",
    },
    source: Source::Mixed(make),
    ..Statement::PLAIN
};

pub fn solution(a: Vec<i64>, b: Vec<i64>) -> i64 {
    let best = |own: &[i64], other: &[i64]| {
        let divisor = own.iter().copied().fold(0, gcd);
        if other.iter().any(|card| card % divisor == 0) { 0 } else { divisor }
    };
    best(&a, &b).max(best(&b, &a))
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let [a, b] = [0; 2].map(|_| {
        let divisor = rng.within(1..=(6 * size).min(10_000));
        rng.list(size.min(500_000), |rng| divisor * rng.within(1..=(2 * size).min(10_000)))
    });
    arguments![a, b]
}
