use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "N개의 최소공배수",
    level: "2",
    function: "solution(arr: int[]) -> int",
    input: &["N", "arr[N]"],
    limits: &["1 <= N <= 15", "1 <= arr <= 100"],
    promise: Some(Text {
        en: "The statement sets no limit on the answer. Here it is at most 1,000,000, since the site accepts programs that count up to it.",
        ko: "문제에는 답의 범위가 없습니다. 답까지 하나씩 세는 풀이도 사이트에서 통과하므로, 여기서는 답을 1,000,000 이하로 둡니다.",
    }),
    samples: &[
        Sample { input: "[2,6,8,14]", answer: "168" },
        Sample { input: "[1,2,3]", answer: "6" },
    ],
    idea: Text {
        en: "Fold the numbers by lcm(a, b) = a / gcd(a, b) × b. O(N log A).",
        ko: "lcm(a, b) = a / gcd(a, b) × b를 앞에서부터 차례로 적용합니다. O(N log A).",
    },
    source: Source::Mixed(make),
    ..Statement::PLAIN
};

pub fn solution(arr: Vec<i64>) -> Option<i64> {
    arr.into_iter()
        .try_fold(1, |all, next| Some(all / gcd(all, next) * next).filter(|&lcm| lcm <= 1_000_000))
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let multiple = rng.pick(&[720_720, 831_600, 942_480, 99 * 100 * 97]);
    let divisors =
        (1..=100_usize).filter(|&divisor| usize::is_multiple_of(multiple, divisor)).collect_vec();
    arguments![rng.list(size.min(15), |rng| rng.pick(&divisors))]
}
