use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "짝지어 제거하기",
    level: "2",
    function: "solution(s: string) -> int",
    input: &["s"],
    limits: &[r#"s matches "[a-z]+""#, "1 <= len(s) <= 1,000,000"],
    samples: &[
        Sample { input: r#""baabaa""#, answer: "1" },
        Sample { input: r#""cdcd""#, answer: "0" },
    ],
    idea: Text {
        en: "Push the letters on a stack, where each cancels an equal top. O(N).",
        ko: "스택에 글자를 넣다가 맨 위와 같으면 함께 지웁니다. O(N).",
    },
    source: Source::Mixed(make),
    ..Statement::PLAIN
};

pub fn solution(s: String) -> usize {
    let mut stack = Vec::new();
    for letter in s.bytes() {
        if stack.pop_if(|top| *top == letter).is_none() {
            stack.push(letter);
        }
    }
    stack.is_empty().into()
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    arguments![rng.brackets(&["aa", "bb", "cc"], size.min(500_000))]
}
