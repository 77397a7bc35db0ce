use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "둘만의 암호",
    level: "1",
    function: "solution(s: string, skip: string, index: int) -> string",
    input: &["s skip index"],
    limits: &[r#"s matches "[a-z]{5,50}""#, r#"skip matches "[a-z]{1,10}""#, "1 <= index <= 20"],
    promise: Some(Text {
        en: "No letter of skip is in s, or in skip twice.",
        ko: "skip의 알파벳은 s에 없고, 서로 다릅니다.",
    }),
    samples: &[Sample { input: r#""aukks", "wbqd", 5"#, answer: r#""happy""# }],
    traps: &[Trap {
        input: r#""zzzzz", "abcdefghij", 20"#,
        answer: r#""nnnnn""#,
        why: Text {
            en: "The shift can go round the alphabet more than once.",
            ko: "알파벳을 두 바퀴째 돌 수도 있습니다.",
        },
    }],
    idea: Text {
        en: "Shift within the alphabet that lacks the skipped letters. O(N).",
        ko: "skip을 뺀 알파벳 안에서 index만큼 밉니다. O(N).",
    },
    source: Source::Aimed(make),
    ..Statement::PLAIN
};

pub fn solution(s: String, skip: String, index: usize) -> Option<String> {
    let letters = LOWER.chars().filter(|&letter| !skip.contains(letter)).collect_vec();
    let shifted =
        |letter| Some(letters[(letters.binary_search(&letter).ok()? + index) % letters.len()]);
    if skip.chars().all_unique() { s.chars().map(shifted).collect() } else { None }
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let (letters, skipped) = (rng.some_of(LOWER, 26..=26), rng.within(1..=size.min(10)));
    arguments![
        rng.word(&letters[skipped..], 5..=(size + 4).min(50)),
        &letters[..skipped],
        rng.within(1..=20)
    ]
}
