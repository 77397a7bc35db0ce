use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "n진수 게임",
    level: "2",
    function: "solution(n: int, t: int, m: int, p: int) -> string",
    input: &["n t m p"],
    limits: &["2 <= n <= 16", "1 <= t <= 1,000", "2 <= m <= 100", "1 <= p <= m"],
    samples: &[
        Sample { input: "2, 4, 2, 1", answer: r#""0111""# },
        Sample { input: "16, 16, 2, 1", answer: r#""02468ACE11111111""# },
        Sample { input: "16, 16, 2, 2", answer: r#""13579BDF01234567""# },
    ],
    idea: Text {
        en: "Write the numbers one after another, and take every m-th digit. O(t m).",
        ko: "수를 차례로 이어 적고 m번째 글자마다 고릅니다. O(t m).",
    },
    ..Statement::PLAIN
};

pub fn solution(n: usize, t: usize, m: usize, p: usize) -> String {
    let digits = (0..).flat_map(|number| in_base(number, n).into_bytes());
    digits.skip(p - 1).step_by(m).take(t).map(char::from).collect()
}
