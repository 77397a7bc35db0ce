use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "괄호 변환",
    level: "2",
    function: "solution(p: string) -> string",
    input: &["p"],
    limits: &[r#"p matches "[()]+""#, "2 <= len(p) <= 1,000"],
    promise: Some(Text {
        en: "There are as many ( as ).",
        ko: "여는 괄호와 닫는 괄호의 개수가 같습니다.",
    }),
    samples: &[
        Sample { input: r#""(()())()""#, answer: r#""(()())()""# },
        Sample { input: r#"")(""#, answer: r#""()""# },
        Sample { input: r#""()))((()""#, answer: r#""()(())()""# },
    ],
    traps: &[Trap {
        input: r#""))())(((""#,
        answer: r#""()()(())""#,
        why: Text {
            en: "Each bracket is turned round, and their order stays.",
            ko: "순서를 뒤집는 것이 아니라 괄호 하나하나의 방향을 바꿉니다.",
        },
    }],
    idea: Text {
        en: "Split off the shortest balanced beginning, and recurse on the rest. O(N²).",
        ko: "가장 짧은 균형잡힌 앞부분을 떼어 내고 나머지를 재귀로 처리합니다. O(N²).",
    },
    source: Source::Aimed(make),
    ..Statement::PLAIN
};

pub fn solution(p: String) -> Option<String> {
    if p.is_empty() {
        return Some(p);
    }
    let mut open = 0;
    let end = p.chars().position(|bracket| {
        open += if bracket == '(' { 1 } else { -1 };
        open == 0
    })?;
    let rest = solution(p[end + 1..].into())?;
    if p.starts_with('(') {
        return Some(format!("{}{rest}", &p[..=end]));
    }
    let turned = p[1..end].chars().map(|bracket| if bracket == '(' { ')' } else { '(' });
    Some(format!("({rest}){}", String::from_iter(turned)))
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    arguments![text(&rng.shuffled("()".repeat(size.min(500)).into_bytes()))]
}
