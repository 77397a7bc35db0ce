use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "스택",
    level: "Silver",
    seconds: 0.5,
    function: "solution(ops: string[]) -> string",
    input: &["N", r#"ops[N]: "push" X | "pop" | "size" | "empty" | "top""#],
    limits: &["1 <= N <= 10,000", "1 <= X <= 100,000"],
    samples: &[Sample {
        input: "7\npop\ntop\npush 123\ntop\npop\ntop\npop",
        answer: "-1\n-1\n123\n123\n-1\n-1",
    }],
    idea: Text {
        en: "Keep the stack in an array, and read and print in bulk. O(N).",
        ko: "배열로 스택을 만들고 입출력은 한꺼번에 합니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(ops: Vec<String>) -> String {
    let (mut stack, mut printed) = (Vec::new(), Vec::new());
    for op in &ops {
        match op.as_str() {
            "pop" => printed.push(stack.pop().unwrap_or(-1)),
            "size" => printed.push(stack.len() as i64),
            "empty" => printed.push(stack.is_empty().into()),
            "top" => printed.push(stack.last().copied().unwrap_or(-1)),
            push => stack.push(number(words::<2>(push)[1])),
        }
    }
    lines(printed)
}
