use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "이중우선순위큐",
    level: "3",
    function: "solution(operations: string[]) -> int[]",
    input: &["N", r#"operations[N]: "I" x | "D" end"#],
    limits: &["1 <= N <= 1,000,000", "-1,000,000 <= x <= 1,000,000", "end in -1, 1"],
    gentle: &["N <= 3,000"],
    samples: &[
        Sample {
            input: r#"["I 16","I -5643","D -1","D 1","D 1","I 123","D -1"]"#,
            answer: "[0,0]",
        },
        Sample {
            input: r#"["I -45","I 653","D 1","I -642","I 45","I 97","D 1","D -1","I 333"]"#,
            answer: "[333,-45]",
        },
    ],
    traps: &[Trap {
        input: r#"["I 1","I 1","D 1"]"#,
        answer: "[1,1]",
        why: Text {
            en: "Of two equal numbers only one is deleted.",
            ko: "같은 수가 둘이면 하나만 지웁니다.",
        },
    }],
    idea: Text {
        en: "Keep the numbers in a sorted set, each with its time to tell equal ones apart. O(N log N).",
        ko: "같은 수를 구별하도록 들어온 순서를 붙여 정렬된 집합에 둡니다. O(N log N).",
    },
    ..Statement::PLAIN
};

pub fn solution(operations: Vec<String>) -> [i64; 2] {
    let mut queue = BTreeSet::new();
    for (time, operation) in operations.iter().enumerate() {
        match words(operation) {
            ["I", x] => _ = queue.insert((number(x), time)),
            [_, "1"] => _ = queue.pop_last(),
            _ => _ = queue.pop_first(),
        }
    }
    [queue.last(), queue.first()].map(|end| end.map_or(0, |&(x, _)| x))
}
