use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "숫자 문자열과 영단어",
    level: "1",
    function: "solution(s: string) -> int",
    input: &["s"],
    limits: &[
        r#"s matches "([1-9]|one|two|three|four|five|six|seven|eight|nine)([0-9]|zero|one|two|three|four|five|six|seven|eight|nine){0,9}""#,
    ],
    promise: Some(Text {
        en: "The number is at most 2,000,000,000.",
        ko: "나타내는 수는 2,000,000,000 이하입니다.",
    }),
    samples: &[
        Sample { input: r#""one4seveneight""#, answer: "1478" },
        Sample { input: r#""23four5six7""#, answer: "234567" },
        Sample { input: r#""2three45sixseven""#, answer: "234567" },
        Sample { input: r#""123""#, answer: "123" },
    ],
    idea: Text {
        en: "Replace every word by its digit. O(N).",
        ko: "영단어를 모두 숫자로 바꿉니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(mut s: String) -> Option<i64> {
    for (digit, word) in "zero one two three four five six seven eight nine".split(' ').enumerate()
    {
        s = s.replace(word, &digit.to_string());
    }
    Some(number(&s)).filter(|&value| value <= 2_000_000_000)
}
