use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "잃어버린 괄호",
    level: "Silver",
    seconds: 2.0,
    function: "solution(expression: string) -> int",
    input: &["expression"],
    limits: &[r#"expression matches "[0-9]{1,5}([-+][0-9]{1,5})*""#, "len(expression) <= 50"],
    samples: &[
        Sample { input: "55-50+40", answer: "-35" },
        Sample { input: "10+20+30+40", answer: "100" },
        Sample { input: "00009-00009", answer: "0" },
    ],
    idea: Text {
        en: "Everything after the first minus can be subtracted. O(N).",
        ko: "첫 번째 빼기 뒤의 수는 모두 뺄 수 있습니다. O(N).",
    },
    ..Statement::PLAIN
};

pub fn solution(expression: String) -> i64 {
    let sum = |part: &str| part.split(['+', '-']).map(number::<i64>).sum::<i64>();
    let (added, subtracted) = expression.split_once('-').unwrap_or((&expression, "0"));
    sum(added) - sum(subtracted)
}
