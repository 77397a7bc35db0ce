use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "영어 끝말잇기",
    level: "2",
    function: "solution(n: int, words: string[]) -> int[]",
    input: &["n M", "words[M]"],
    limits: &["2 <= n <= 10", "n <= M <= 100", r#"words matches "[a-z]{2,50}""#],
    samples: &[
        Sample {
            input: r#"3, ["tank","kick","know","wheel","land","dream","mother","robot","tank"]"#,
            answer: "[3,3]",
        },
        Sample {
            input: r#"5, ["hello","observe","effect","take","either","recognize","encourage","ensure","establish","hang","gather","refer","reference","estimate","executive"]"#,
            answer: "[0,0]",
        },
        Sample {
            input: r#"2, ["hello","one","even","never","now","world","draw"]"#,
            answer: "[1,3]",
        },
    ],
    idea: Text {
        en: "Find the first word that repeats or does not follow on; its index gives the player and the turn. O(M).",
        ko: "처음으로 중복되거나 이어지지 않는 단어를 찾으면, 그 위치로 번호와 차례가 정해집니다. O(M).",
    },
    source: Source::Mixed(make),
    ..Statement::PLAIN
};

pub fn solution(n: usize, words: Vec<String>) -> [usize; 2] {
    let is_foul =
        |&at: &usize| words[..at].contains(&words[at]) || !words[at - 1].ends_with(&words[at][..1]);
    (1..words.len()).find(is_foul).map_or([0, 0], |at| [at % n + 1, at / n + 1])
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let (n, mut last) = (rng.within(2..=(size + 1).min(10)), "a".to_owned());
    let words = rng.list((n + size - 1).min(100), |rng| {
        let first = if rng.within(0..=2 * size) == 0 { "z" } else { &last };
        let word = first.to_owned() + &rng.word("abc", 1..=size.min(49));
        last = word[word.len() - 1..].into();
        word
    });
    arguments![n, words]
}
