use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "연속된 부분 수열의 합",
    level: "2",
    function: "solution(sequence: int[], k: int) -> int[]",
    input: &["N k", "sequence[N]"],
    limits: &[
        "5 <= N <= 1,000,000",
        "1 <= sequence <= 1,000",
        "sorted(sequence)",
        "5 <= k <= 1,000,000,000",
    ],
    promise: Some(Text {
        en: "Some stretch of the sequence adds up to k.",
        ko: "합이 k인 연속 부분 수열이 있습니다.",
    }),
    samples: &[
        Sample { input: "[1,2,3,4,5], 7", answer: "[2,3]" },
        Sample { input: "[1,1,1,2,3,4,5], 5", answer: "[6,6]" },
        Sample { input: "[2,2,2,2,2], 6", answer: "[0,2]" },
    ],
    idea: Text {
        en: "Move two pointers, with the sum between them. O(N).",
        ko: "투 포인터로 구간의 합을 유지합니다. O(N).",
    },
    source: Source::Aimed(make),
    ..Statement::PLAIN
};

pub fn solution(sequence: Vec<usize>, k: usize) -> Option<[usize; 2]> {
    let (mut start, mut sum, mut found) = (0, 0, Vec::new());
    for end in 0..sequence.len() {
        sum += sequence[end];
        while sum > k {
            sum -= sequence[start];
            start += 1;
        }
        if sum == k {
            found.push([start, end]);
        }
    }
    found.into_iter().min_by_key(|[start, end]| end - start)
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let (count, highest) = ((size + 4).min(1_000_000), rng.pick(&[3, 5, 9, 1000]));
    let sequence = sorted(rng.list(count, |rng| rng.within(1..=highest))).collect_vec();
    let mut ends = [0; 2].map(|_| rng.within(0..=count - 1));
    ends.sort();
    let k: usize = sequence[ends[0]..=ends[1]].iter().sum();
    arguments![sequence, k.max(5)]
}
