use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "이진 변환 반복하기",
    level: "2",
    function: "solution(s: string) -> int[]",
    input: &["s"],
    limits: &[r#"s matches "[01]+""#, "1 <= len(s) <= 150,000", r#"count(s, "1") >= 1"#],
    samples: &[
        Sample { input: r#""110010101001""#, answer: "[3,8]" },
        Sample { input: r#""01110""#, answer: "[3,3]" },
        Sample { input: r#""1111111""#, answer: "[4,1]" },
    ],
    idea: Text {
        en: "Only the number of 1s matters for the next text. O(N).",
        ko: "다음 문자열은 1의 개수만으로 정해집니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(mut s: String) -> [usize; 2] {
    let (mut rounds, mut zeros) = (0, 0);
    while s != "1" {
        rounds += 1;
        zeros += s.matches('0').count();
        s = in_base(s.matches('1').count(), 2);
    }
    [rounds, zeros]
}
