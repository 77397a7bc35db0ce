use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "전화번호 목록",
    level: "2",
    function: "solution(phone_book: string[]) -> bool",
    input: &["N", "phone_book[N]"],
    limits: &["1 <= N <= 1,000,000", r#"phone_book matches "[0-9]{1,20}""#, "distinct(phone_book)"],
    gentle: &["N <= 100,000"],
    samples: &[
        Sample { input: r#"["119","97674223","1195524421"]"#, answer: "false" },
        Sample { input: r#"["123","456","789"]"#, answer: "true" },
        Sample { input: r#"["12","123","1235","567","88"]"#, answer: "false" },
    ],
    traps: &[Trap {
        input: r#"["12","312"]"#,
        answer: "true",
        why: Text {
            en: "A number inside another is no prefix.",
            ko: "중간에 들어 있는 번호는 접두어가 아닙니다.",
        },
    }],
    idea: Text {
        en: "Sorted as text, a prefix stands just before a number that has it. O(N log N).",
        ko: "문자열로 정렬하면 접두어는 그것으로 시작하는 번호 바로 앞에 옵니다. O(N log N).",
    },
    source: Source::Mixed(make),
    ..Statement::PLAIN
};

pub fn solution(phone_book: Vec<String>) -> bool {
    sorted(&phone_book).tuple_windows().all(|(a, b)| !b.starts_with(a))
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let digits = rng.within(8..=19);
    let mut numbers = rng.names(size.min(99_999), "0123456789", digits..=digits);
    if rng.chance(40) {
        numbers.push(rng.pick(&numbers) + "1");
    }
    arguments![rng.shuffled(numbers)]
}
