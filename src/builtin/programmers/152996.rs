use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "시소 짝꿍",
    level: "2",
    function: "solution(weights: int[]) -> long",
    input: &["N", "weights[N]"],
    limits: &["2 <= N <= 100,000", "100 <= weights <= 1,000"],
    samples: &[Sample { input: "[100,180,360,100,270]", answer: "4" }],
    idea: Text {
        en: "Go from the lightest, and count the earlier people at 1, 1/2, 2/3 and 3/4 of each weight. O(N log N).",
        ko: "가벼운 사람부터 보면서, 몸무게가 1, 1/2, 2/3, 3/4배인 앞사람을 셉니다. O(N log N).",
    },
    source: Source::Mixed(make),
    ..Statement::PLAIN
};

pub fn solution(weights: Vec<usize>) -> usize {
    let (mut seen, mut pairs) = ([0; 1001], 0);
    for weight in sorted(weights) {
        for [short, long] in [[1, 1], [1, 2], [2, 3], [3, 4]] {
            if weight * short % long == 0 {
                pairs += seen[weight * short / long];
            }
        }
        seen[weight] += 1;
    }
    pairs
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let unit = rng.within(50..=166);
    arguments![rng.list((size + 1).min(100_000), |rng| unit * rng.within(2..=6)
        + usize::from(rng.chance(20)))]
}
