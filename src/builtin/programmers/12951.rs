use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "JadenCase 문자열 만들기",
    level: "2",
    function: "solution(s: string) -> string",
    input: &["s"],
    limits: &[r#"s matches "[0-9]?[A-Za-z]+( +[0-9]?[A-Za-z]+)* *""#, "1 <= len(s) <= 200"],
    samples: &[
        Sample { input: r#""3people unFollowed me""#, answer: r#""3people Unfollowed Me""# },
        Sample { input: r#""for the last week""#, answer: r#""For The Last Week""# },
    ],
    traps: &[
        Trap {
            input: r#""a  b""#,
            answer: r#""A  B""#,
            why: Text {
                en: "Spaces may come in a row, and all of them stay.",
                ko: "공백이 연달아 나올 수 있고, 그대로 남겨야 합니다.",
            },
        },
        Trap {
            input: r#""a ""#,
            answer: r#""A ""#,
            why: Text {
                en: "A space at the end stays too.",
                ko: "맨 끝의 공백도 그대로 남겨야 합니다.",
            },
        },
    ],
    idea: Text {
        en: "A letter is a capital just when it starts the text or follows a space. O(N).",
        ko: "맨 앞이거나 공백 바로 뒤인 글자만 대문자로, 나머지는 소문자로 바꿉니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(s: String) -> String {
    let before = " ".chars().chain(s.chars());
    let cased = |(before, letter): (char, char)| {
        if before == ' ' { letter.to_ascii_uppercase() } else { letter.to_ascii_lowercase() }
    };
    before.zip(s.chars()).map(cased).collect()
}
