use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "프린터 큐",
    level: "Silver",
    seconds: 2.0,
    function: "solution(M: int[], priority: int[][]) -> string",
    input: &["T", "tests[T]:", "  N M", "  priority[N]"],
    limits: &["1 <= T <= 1,000", "1 <= N <= 100", "0 <= M < N", "1 <= priority <= 9"],
    gentle: &["T <= 20"],
    samples: &[Sample { input: "3\n1 0\n5\n4 2\n1 2 3 4\n6 0\n1 1 9 1 1 1", answer: "1\n2\n5" }],
    idea: Text {
        en: "Run the queue with each document's first place beside it. O(N²).",
        ko: "처음 위치를 함께 넣은 큐로 그대로 시뮬레이션합니다. O(N²).",
    },
    ..Statement::PLAIN
};

pub fn solution(asked: Vec<usize>, priorities: Vec<Vec<i64>>) -> String {
    let turn = |(asked, priority): (usize, Vec<i64>)| {
        let mut queue = VecDeque::from_iter(0..priority.len());
        while let Some(first) = queue.pop_front() {
            if queue.iter().any(|&other| priority[other] > priority[first]) {
                queue.push_back(first);
            } else if first == asked {
                break;
            }
        }
        priority.len() - queue.len()
    };
    lines(zip(asked, priorities).map(turn))
}
