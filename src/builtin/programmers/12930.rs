use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "이상한 문자 만들기",
    level: "1",
    function: "solution(s: string) -> string",
    input: &["s"],
    limits: &[r#"s matches "[A-Za-z]+( +[A-Za-z]+)* *""#, "1 <= len(s) <= 1,000"],
    samples: &[Sample { input: r#""try hello world""#, answer: r#""TrY HeLlO WoRlD""# }],
    traps: &[Trap {
        input: r#""AB  CD ""#,
        answer: r#""Ab  Cd ""#,
        why: Text {
            en: "Every space stays, and the odd places become small letters.",
            ko: "공백은 모두 그대로 두고, 홀수 번째 글자는 소문자로 바꿔야 합니다.",
        },
    }],
    idea: Text {
        en: "Count the place within the word, from 0 again after each space. O(N).",
        ko: "공백을 만날 때마다 단어 안의 위치를 0부터 다시 셉니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(s: String) -> String {
    let cased = |(place, letter): (usize, char)| {
        if place % 2 == 0 { letter.to_ascii_uppercase() } else { letter.to_ascii_lowercase() }
    };
    s.split(' ').map(|word| word.char_indices().map(cased).join("")).join(" ")
}
