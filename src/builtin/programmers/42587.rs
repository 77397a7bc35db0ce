use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "프로세스",
    level: "2",
    function: "solution(priorities: int[], location: int) -> int",
    input: &["N location", "priorities[N]"],
    limits: &["1 <= N <= 100", "0 <= location < N", "1 <= priorities <= 9"],
    samples: &[
        Sample { input: "[2,1,3,2], 2", answer: "1" },
        Sample { input: "[1,1,9,1,1,1], 0", answer: "5" },
    ],
    idea: Text {
        en: "Run the queue with each process's first place beside it. O(N²).",
        ko: "처음 위치를 함께 넣은 큐로 그대로 시뮬레이션합니다. O(N²).",
    },
    ..Statement::PLAIN
};

pub fn solution(priorities: Vec<i64>, location: usize) -> usize {
    let mut queue = VecDeque::from_iter(0..priorities.len());
    while let Some(first) = queue.pop_front() {
        if queue.iter().any(|&other| priorities[other] > priorities[first]) {
            queue.push_back(first);
        } else if first == location {
            break;
        }
    }
    priorities.len() - queue.len()
}
