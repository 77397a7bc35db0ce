use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "괄호 회전하기",
    level: "2",
    function: "solution(s: string) -> int",
    input: &["s"],
    limits: &[r#"s matches "[(){}\[\]]+""#, "1 <= len(s) <= 1,000"],
    samples: &[
        Sample { input: r#""[](){}""#, answer: "3" },
        Sample { input: r#""}]()[{""#, answer: "2" },
        Sample { input: r#""[)(]""#, answer: "0" },
        Sample { input: r#""}}}""#, answer: "0" },
    ],
    traps: &[
        Trap {
            input: r#""([)]""#,
            answer: "0",
            why: Text {
                en: "Counting each kind apart misses pairs that cross.",
                ko: "종류별로 따로 세면 서로 엇갈린 괄호를 놓칩니다.",
            },
        },
        Trap {
            input: r#""(""#,
            answer: "0",
            why: Text {
                en: "The stack must be empty at the end.",
                ko: "끝났을 때 스택이 비어 있어야 합니다.",
            },
        },
    ],
    idea: Text {
        en: "Test each rotation with a stack. O(N²).",
        ko: "회전할 때마다 스택으로 검사합니다. O(N²).",
    },
    source: Source::Mixed(make),
    ..Statement::PLAIN
};

pub fn solution(s: String) -> usize {
    let is_right = |&start: &usize| {
        let mut open = Vec::new();
        for bracket in chain(s[start..].chars(), s[..start].chars()) {
            if open
                .pop_if(|last| matches!((*last, bracket), ('(', ')') | ('[', ']') | ('{', '}')))
                .is_none()
            {
                open.push(bracket);
            }
        }
        open.is_empty()
    };
    (0..s.len()).filter(is_right).count()
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let mut s = rng.brackets(&["()", "[]", "{}"], size.min(500)).into_bytes();
    let [a, b, turn] = [0; 3].map(|_| rng.within(0..=s.len() - 1));
    if rng.chance(25) {
        s.swap(a, b);
    }
    s.rotate_left(turn);
    arguments![text(&s)]
}
