use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "괄호",
    level: "Silver",
    seconds: 1.0,
    function: "solution(tests: string[]) -> string",
    input: &["T", "tests[T]: s"],
    limits: &["1 <= T <= 1,000", r#"s matches "[()]{2,50}""#],
    samples: &[
        Sample {
            input: "6\n(())())\n(((()())()\n(()())((()))\n((()()(()))(((())))()\n()()()()(()()())()\n(()((())()(",
            answer: "NO\nNO\nYES\nNO\nYES\nNO",
        },
        Sample { input: "3\n((\n))\n())(()", answer: "NO\nNO\nNO" },
    ],
    idea: Text {
        en: "Count the open brackets, which must never go below 0 and end at 0. O(N).",
        ko: "열린 괄호의 수를 세면서, 한 번도 음수가 되지 않고 0으로 끝나는지 봅니다. O(N).",
    },
    source: Source::Mixed(make),
    ..Statement::PLAIN
};

pub fn solution(tests: Vec<String>) -> String {
    let is_right = |s: &String| {
        s.chars().try_fold(
            0_u32,
            |open, bracket| if bracket == '(' { Some(open + 1) } else { open.checked_sub(1) },
        ) == Some(0)
    };
    lines(tests.iter().map(|s| if is_right(s) { "YES" } else { "NO" }))
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let test = |rng: &mut Rng| {
        let mut s = rng.brackets(&["()"], size.min(25)).into_bytes();
        s.rotate_left(rng.within(0..=2));
        text(&s)
    };
    arguments![rng.list(size.div_ceil(2).min(1000), test)]
}
