use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "모음 사전",
    level: "2",
    function: "solution(word: string) -> int",
    input: &["word"],
    limits: &[r#"word matches "[AEIOU]{1,5}""#],
    samples: &[
        Sample { input: r#""AAAAE""#, answer: "6" },
        Sample { input: r#""AAAE""#, answer: "10" },
        Sample { input: r#""I""#, answer: "1563" },
        Sample { input: r#""EIO""#, answer: "1189" },
    ],
    idea: Text {
        en: "A later vowel at each place skips 781, 156, 31, 6 or 1 words. O(1).",
        ko: "자리마다 모음이 하나 뒤로 갈 때 단어를 781, 156, 31, 6, 1개씩 건너뜁니다. O(1).",
    },
    ..Statement::PLAIN
};

pub fn solution(word: String) -> usize {
    let earlier = |vowel: char| "AEIOU".chars().filter(|&other| other < vowel).count();
    zip(word.chars(), [781, 156, 31, 6, 1])
        .map(|(vowel, skipped)| earlier(vowel) * skipped + 1)
        .sum()
}
