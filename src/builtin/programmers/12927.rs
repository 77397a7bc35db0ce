use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "야근 지수",
    level: "3",
    function: "solution(n: int, works: int[]) -> long",
    input: &["n N", "works[N]"],
    limits: &["1 <= n <= 1,000,000", "1 <= N <= 20,000", "1 <= works <= 50,000"],
    samples: &[
        Sample { input: "4, [4,3,3]", answer: "12" },
        Sample { input: "1, [2,1,2]", answer: "6" },
        Sample { input: "3, [1,1]", answer: "0" },
    ],
    traps: &[Trap {
        input: "1, [50000,50000]",
        answer: "4999900001",
        why: Text {
            en: "A square can pass 32 bits.",
            ko: "제곱이 32비트 범위를 넘을 수 있습니다.",
        },
    }],
    idea: Text {
        en: "Spend each hour on the largest job, from a max-heap. O(n log N).",
        ko: "최대 힙에서 가장 큰 작업을 꺼내 한 시간씩 줄입니다. O(n log N).",
    },
    source: Source::Few,
    ..Statement::PLAIN
};

pub fn solution(n: usize, works: Vec<i64>) -> i64 {
    let mut works = BinaryHeap::from(works);
    for _ in 0..n {
        if let Some(mut largest) = works.peek_mut() {
            *largest = (*largest - 1).max(0);
        }
    }
    works.iter().map(|work| work * work).sum()
}
