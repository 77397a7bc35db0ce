use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "최소 힙",
    level: "Silver",
    seconds: 1.0,
    function: "solution(ops: int[]) -> string",
    input: &["N", "ops[N]: x"],
    limits: &["1 <= N <= 100,000", "0 <= x < 2^31"],
    samples: &[Sample {
        input: "9\n0\n12345678\n1\n2\n0\n0\n0\n0\n32",
        answer: "0\n1\n2\n12345678\n0",
    }],
    idea: Text {
        en: "Use a priority queue, and read and print in bulk. O(N log N).",
        ko: "우선순위 큐를 쓰고 입출력은 한꺼번에 합니다. O(N log N).",
    },
    ..Statement::PLAIN
};

pub fn solution(ops: Vec<i64>) -> String {
    let (mut heap, mut printed) = (BinaryHeap::new(), Vec::new());
    for x in ops {
        if x == 0 {
            printed.push(heap.pop().map_or(0, |Reverse(x)| x));
        } else {
            heap.push(Reverse(x));
        }
    }
    lines(printed)
}
