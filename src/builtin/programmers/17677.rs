use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "뉴스 클러스터링",
    level: "2",
    function: "solution(str1: string, str2: string) -> int",
    input: &["str1", "str2"],
    limits: &[
        r#"str1, str2 matches "[A-Za-z0-9 +=*^_\[-]+""#,
        "2 <= len(str1), len(str2) <= 1,000",
    ],
    samples: &[
        Sample { input: r#""FRANCE", "french""#, answer: "16384" },
        Sample { input: r#""handshake", "shake hands""#, answer: "65536" },
        Sample { input: r#""aa1+aa2", "AAAA12""#, answer: "43690" },
        Sample { input: r#""E=M*C^2", "e=m*c^2""#, answer: "65536" },
    ],
    traps: &[Trap {
        input: r#""ab", "cd""#,
        answer: "0",
        why: Text {
            en: "Only two empty sets have the likeness 1.",
            ko: "두 집합이 모두 비었을 때만 유사도가 1입니다.",
        },
    }],
    idea: Text {
        en: "Count the pairs of letters in each text; the lesser counts are shared. O(N).",
        ko: "두 글자 쌍의 개수를 세고, 적은 쪽 개수를 교집합으로 삼습니다. O(N).",
    },
    source: Source::Mixed(make),
    ..Statement::PLAIN
};

pub fn solution(str1: String, str2: String) -> usize {
    let [one, other] = [str1, str2].map(|text| {
        let text = text.to_lowercase();
        text.chars()
            .tuple_windows()
            .filter(|(a, b)| a.is_alphabetic() && b.is_alphabetic())
            .counts()
    });
    let shared: usize =
        one.iter().map(|(pair, count)| count.min(other.get(pair).unwrap_or(&0))).sum();
    let union = chain(one.values(), other.values()).sum::<usize>() - shared;
    (65_536 * shared).checked_div(union).unwrap_or(65_536)
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let [one, other] = [0; 2].map(|_| rng.word("aaAbBz_1", 2..=(2 * size).min(1000)));
    arguments![one, other]
}
