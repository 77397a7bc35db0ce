use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "숫자 짝꿍",
    level: "1",
    function: "solution(X: string, Y: string) -> string",
    input: &["X", "Y"],
    limits: &[r#"X, Y matches "[1-9][0-9]+""#, "3 <= len(X), len(Y) <= 3,000,000"],
    samples: &[
        Sample { input: r#""100", "2345""#, answer: r#""-1""# },
        Sample { input: r#""100", "203045""#, answer: r#""0""# },
        Sample { input: r#""100", "123450""#, answer: r#""10""# },
        Sample { input: r#""12321", "42531""#, answer: r#""321""# },
        Sample { input: r#""5525", "1255""#, answer: r#""552""# },
    ],
    idea: Text {
        en: "Write each digit, from 9 down, as often as both numbers have it. O(N).",
        ko: "9부터 0까지, 두 수에 공통으로 있는 개수만큼 적습니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(x: String, y: String) -> String {
    let shared = |digit: char| {
        digit.to_string().repeat(x.matches(digit).count().min(y.matches(digit).count()))
    };
    let mate: String = ('0'..='9').rev().map(shared).collect();
    match mate.chars().next() {
        None => "-1".into(),
        Some('0') => "0".into(),
        Some(_) => mate,
    }
}
