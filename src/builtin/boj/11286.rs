use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "절댓값 힙",
    level: "Silver",
    seconds: 1.0,
    function: "solution(ops: int[]) -> string",
    input: &["N", "ops[N]: x"],
    limits: &["1 <= N <= 100,000", "-2^31 < x < 2^31"],
    samples: &[Sample {
        input: "18\n1\n-1\n0\n0\n0\n1\n1\n-1\n-1\n2\n-2\n0\n0\n0\n0\n0\n0\n0",
        answer: "-1\n1\n0\n-1\n-1\n1\n1\n-2\n2\n0",
    }],
    idea: Text {
        en: "Order a priority queue by the absolute value, and then by the value. O(N log N).",
        ko: "우선순위 큐를 절댓값, 그다음 값 순으로 정렬합니다. O(N log N).",
    },
    ..Statement::PLAIN
};

pub fn solution(ops: Vec<i64>) -> String {
    let (mut heap, mut printed) = (BinaryHeap::new(), Vec::new());
    for x in ops {
        if x == 0 {
            printed.push(heap.pop().map_or(0, |Reverse((_, x))| x));
        } else {
            heap.push(Reverse((x.abs(), x)));
        }
    }
    lines(printed)
}
