use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "큐",
    level: "Silver",
    seconds: 0.5,
    function: "solution(ops: string[]) -> string",
    input: &["N", r#"ops[N]: "push" X | "pop" | "size" | "empty" | "front" | "back""#],
    limits: &["1 <= N <= 10,000", "1 <= X <= 100,000"],
    samples: &[Sample {
        input: "15\npush 1\npush 2\nfront\nback\nsize\nempty\npop\npop\npop\nsize\nempty\npop\npush 3\nempty\nfront",
        answer: "1\n2\n2\n0\n1\n2\n-1\n0\n1\n-1\n0\n3",
    }],
    idea: Text {
        en: "Keep the queue in a deque, and read and print in bulk. O(N).",
        ko: "덱으로 큐를 만들고 입출력은 한꺼번에 합니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(ops: Vec<String>) -> String {
    let (mut queue, mut printed) = (VecDeque::new(), Vec::new());
    for op in &ops {
        match op.as_str() {
            "pop" => printed.push(queue.pop_front().unwrap_or(-1)),
            "size" => printed.push(queue.len() as i64),
            "empty" => printed.push(queue.is_empty().into()),
            "front" => printed.push(queue.front().copied().unwrap_or(-1)),
            "back" => printed.push(queue.back().copied().unwrap_or(-1)),
            push => queue.push_back(number(words::<2>(push)[1])),
        }
    }
    lines(printed)
}
