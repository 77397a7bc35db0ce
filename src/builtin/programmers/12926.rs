use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "시저 암호",
    level: "1",
    function: "solution(s: string, n: int) -> string",
    input: &["n", "s"],
    limits: &[r#"s matches "[A-Za-z ]+""#, "1 <= len(s) <= 8,000", "1 <= n <= 25"],
    samples: &[
        Sample { input: r#""AB", 1"#, answer: r#""BC""# },
        Sample { input: r#""z", 1"#, answer: r#""a""# },
        Sample { input: r#""a B z", 4"#, answer: r#""e F d""# },
    ],
    traps: &[Trap {
        input: r#""Z", 10"#,
        answer: r#""J""#,
        why: Text {
            en: "A capital that is pushed past Z can land among the small letters.",
            ko: "대문자를 Z 너머로 밀면 소문자 범위에 들어갈 수 있습니다.",
        },
    }],
    idea: Text {
        en: "Shift each letter modulo 26, within its own case. O(N).",
        ko: "대문자와 소문자를 따로, 26으로 나눈 나머지로 밉니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(s: String, n: usize) -> String {
    let shifted = |letter: u8| {
        let first = if letter.is_ascii_uppercase() { b'A' } else { b'a' };
        if letter == b' ' { letter } else { first + (letter - first + n as u8) % 26 }
    };
    text(&s.bytes().map(shifted).collect_vec())
}
