use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "큰 수 만들기",
    level: "2",
    function: "solution(number: string, k: int) -> string",
    input: &["k", "number"],
    limits: &[
        r#"number matches "[1-9][0-9]+""#,
        "2 <= len(number) <= 1,000,000",
        "1 <= k < len(number)",
    ],
    gentle: &["len(number) <= 10,000"],
    samples: &[
        Sample { input: r#""1924", 2"#, answer: r#""94""# },
        Sample { input: r#""1231234", 3"#, answer: r#""3234""# },
        Sample { input: r#""4177252841", 4"#, answer: r#""775841""# },
    ],
    traps: &[Trap {
        input: r#""4321", 1"#,
        answer: r#""432""#,
        why: Text {
            en: "If digits are still to go at the end, they go from the back.",
            ko: "끝까지 봤는데 지울 횟수가 남으면 뒤에서 지웁니다.",
        },
    }],
    idea: Text {
        en: "Keep the digits in a stack, and drop a smaller one whenever a greater comes. O(N).",
        ko: "스택에 숫자를 쌓다가 더 큰 숫자가 오면 앞의 작은 숫자를 지웁니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(number: String, mut k: usize) -> String {
    let mut kept = Vec::new();
    for digit in number.bytes() {
        while k > 0 && kept.pop_if(|last| *last < digit).is_some() {
            k -= 1;
        }
        kept.push(digit);
    }
    text(&kept[..kept.len() - k])
}
