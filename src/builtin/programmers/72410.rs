use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "신규 아이디 추천",
    level: "1",
    function: "solution(new_id: string) -> string",
    input: &["new_id"],
    limits: &[
        r#"new_id matches "[-A-Za-z0-9_.~!@#$%^&*()=+\[{\]}:?,<>/]+""#,
        "1 <= len(new_id) <= 1,000",
    ],
    samples: &[
        Sample { input: r#""...!@BaT#*..y.abcdefghijklm""#, answer: r#""bat.y.abcdefghi""# },
        Sample { input: r#""z-+.^.""#, answer: r#""z--""# },
        Sample { input: r#""=.=""#, answer: r#""aaa""# },
        Sample { input: r#""123_.def""#, answer: r#""123_.def""# },
        Sample { input: r#""abcdefghijklmn.p""#, answer: r#""abcdefghijklmn""# },
    ],
    idea: Text {
        en: "Apply the seven steps in order, and mind that the id may become empty. O(N).",
        ko: "일곱 단계를 차례로 적용합니다. 도중에 빈 문자열이 될 수 있습니다. O(N).",
    },
    source: Source::Mixed(make),
    ..Statement::PLAIN
};

pub fn solution(new_id: String) -> String {
    let mut id = new_id.to_lowercase();
    id.retain(|letter| letter.is_alphanumeric() || "-_.".contains(letter));
    id = id.split('.').filter(|part| !part.is_empty()).join(".");
    id.truncate(15);
    id = id.trim_end_matches('.').into();
    while id.len() < 3 {
        id.push(id.chars().last().unwrap_or('a'));
    }
    id
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    arguments![rng.word("aZ9...-_^[,/", 1..=(3 * size).min(1000))]
}
