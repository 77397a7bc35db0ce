use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "스택 수열",
    level: "Silver",
    seconds: 2.0,
    function: "solution(sequence: int[]) -> string",
    input: &["n", "sequence[n]: x"],
    limits: &["1 <= n <= 100,000", "1 <= x <= n", "permutation(x)"],
    samples: &[
        Sample {
            input: "8\n4\n3\n6\n8\n7\n5\n2\n1",
            answer: "+\n+\n+\n+\n-\n-\n+\n+\n-\n+\n+\n-\n-\n-\n-\n-",
        },
        Sample { input: "5\n1\n2\n5\n3\n4", answer: "NO" },
    ],
    idea: Text {
        en: "Push until the wanted number is in, and then it must be on top. O(n).",
        ko: "필요한 수가 들어갈 때까지 push하고 나면 그 수가 맨 위에 있어야 합니다. O(n).",
    },
    ..Statement::PLAIN
};

pub fn solution(sequence: Vec<usize>) -> String {
    let (mut stack, mut next, mut signs) = (Vec::new(), 1, Vec::new());
    for wanted in sequence {
        while next <= wanted {
            stack.push(next);
            signs.push('+');
            next += 1;
        }
        if stack.pop() != Some(wanted) {
            return "NO".into();
        }
        signs.push('-');
    }
    lines(signs)
}
