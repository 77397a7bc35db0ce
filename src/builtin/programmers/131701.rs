use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "연속 부분 수열 합의 개수",
    level: "2",
    function: "solution(elements: int[]) -> int",
    input: &["N", "elements[N]"],
    limits: &["3 <= N <= 1,000", "1 <= elements <= 1,000"],
    samples: &[Sample { input: "[7,9,1,1,4]", answer: "18" }],
    idea: Text {
        en: "From each start, add one element after another around the circle, and collect the sums in a set. O(N²).",
        ko: "시작 위치마다 원을 따라 하나씩 더해 가며 합을 집합에 모읍니다. O(N²).",
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(elements: Vec<usize>) -> usize {
    let mut is_sum = vec![false; elements.iter().sum::<usize>() + 1];
    for start in 0..elements.len() {
        let mut sum = 0;
        for element in chain(&elements[start..], &elements[..start]) {
            sum += element;
            is_sum[sum] = true;
        }
    }
    is_sum.into_iter().filter(|&is_sum| is_sum).count()
}
