use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "최댓값과 최솟값",
    level: "2",
    function: "solution(s: string) -> string",
    input: &["s"],
    limits: &[
        r#"s matches "(0|-?[1-9][0-9]{0,3})( (0|-?[1-9][0-9]{0,3}))+""#,
        "3 <= len(s) <= 1,000",
    ],
    samples: &[
        Sample { input: r#""1 2 3 4""#, answer: r#""1 4""# },
        Sample { input: r#""-1 -2 -3 -4""#, answer: r#""-4 -1""# },
        Sample { input: r#""-1 -1""#, answer: r#""-1 -1""# },
    ],
    traps: &[Trap {
        input: r#""10 9""#,
        answer: r#""9 10""#,
        why: Text {
            en: "Compare numbers, not texts.",
            ko: "문자열이 아니라 수로 비교해야 합니다.",
        },
    }],
    idea: Text {
        en: "Split at the spaces, and take the least and the greatest number. O(N).",
        ko: "공백으로 나눠 수로 바꾼 뒤 최솟값과 최댓값을 구합니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(s: String) -> String {
    let numbers: Vec<i64> = s.split(' ').map(number).collect();
    format!("{} {}", least(&numbers), most(&numbers))
}
