use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "최대 힙",
    level: "Silver",
    seconds: 1.0,
    function: "solution(ops: int[]) -> string",
    input: &["N", "ops[N]: x"],
    limits: &["1 <= N <= 100,000", "0 <= x < 2^31"],
    samples: &[Sample {
        input: "13\n0\n1\n2\n0\n0\n3\n2\n1\n0\n0\n0\n0\n0",
        answer: "0\n2\n1\n3\n2\n1\n0\n0",
    }],
    idea: Text {
        en: "Use a priority queue with the greatest first, and read and print in bulk. O(N log N).",
        ko: "큰 수가 먼저 나오는 우선순위 큐를 쓰고 입출력은 한꺼번에 합니다. O(N log N).",
    },
    ..Statement::PLAIN
};

pub fn solution(ops: Vec<i64>) -> String {
    let (mut heap, mut printed) = (BinaryHeap::new(), Vec::new());
    for x in ops {
        if x == 0 {
            printed.push(heap.pop().unwrap_or(0));
        } else {
            heap.push(x);
        }
    }
    lines(printed)
}
