use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "올바른 괄호",
    level: "2",
    function: "solution(s: string) -> bool",
    input: &["s"],
    limits: &[r#"s matches "[()]+""#, "1 <= len(s) <= 100,000"],
    samples: &[
        Sample { input: r#""()()""#, answer: "true" },
        Sample { input: r#""(())()""#, answer: "true" },
        Sample { input: r#"")()(""#, answer: "false" },
        Sample { input: r#""(()(""#, answer: "false" },
    ],
    traps: &[Trap {
        input: r#""())(()""#,
        answer: "false",
        why: Text {
            en: "Equal counts are not enough: a bracket may close before one is open.",
            ko: "개수가 같아도, 열린 괄호가 없을 때 닫으면 올바르지 않습니다.",
        },
    }],
    idea: Text {
        en: "Count the open brackets, which must never go below 0 and end at 0. O(N).",
        ko: "열린 괄호의 수를 세면서, 한 번도 음수가 되지 않고 0으로 끝나는지 봅니다. O(N).",
    },
    source: Source::Mixed(make),
    ..Statement::PLAIN
};

pub fn solution(s: String) -> bool {
    let mut open = 0;
    for bracket in s.chars() {
        open += if bracket == '(' { 1 } else { -1 };
        if open < 0 {
            return false;
        }
    }
    open == 0
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let mut s = rng.brackets(&["()"], size.min(50_000)).into_bytes();
    if rng.chance(40) {
        let [a, b] = [0; 2].map(|_| rng.within(0..=s.len() - 1));
        s.swap(a, b);
    }
    arguments![text(&s)]
}
