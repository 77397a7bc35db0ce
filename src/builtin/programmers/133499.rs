use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "옹알이 (2)",
    level: "1",
    function: "solution(babbling: string[]) -> int",
    input: &["N", "babbling[N]"],
    limits: &["1 <= N <= 100", r#"babbling matches "[a-z]{1,30}""#],
    samples: &[
        Sample { input: r#"["aya","yee","u","maa"]"#, answer: "1" },
        Sample { input: r#"["ayaye","uuu","yeye","yemawoo","ayaayaa"]"#, answer: "2" },
    ],
    traps: &[Trap {
        input: r#"["yayae"]"#,
        answer: "0",
        why: Text {
            en: "Deleting a sound can join its neighbours into one that was not there.",
            ko: "발음을 지워 버리면 양옆이 붙어서 없던 발음이 생깁니다.",
        },
    }],
    idea: Text {
        en: "Read each word from the front, a sound at a time, never the same one twice in a row. O(letters in all).",
        ko: "앞에서부터 발음을 하나씩 떼어 내되, 바로 앞과 같은 발음은 허용하지 않습니다. O(전체 글자 수).",
    },
    source: Source::Mixed(make),
    ..Statement::PLAIN
};

pub fn solution(babbling: Vec<String>) -> usize {
    babbling.iter().filter(|word| can_say(word, "")).count()
}

const SOUNDS: [&str; 4] = ["aya", "ye", "woo", "ma"];

fn can_say(word: &str, last: &str) -> bool {
    let starts = |sound: &&str| {
        *sound != last && word.strip_prefix(sound).is_some_and(|rest| can_say(rest, sound))
    };
    word.is_empty() || SOUNDS.iter().any(starts)
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let piece = |rng: &mut Rng| {
        if rng.chance(85) { rng.pick(&SOUNDS).into() } else { rng.word("ayewom", 1..=2) }
    };
    let word = |rng: &mut Rng| {
        let pieces = rng.within(1..=(size + 1).min(10));
        rng.list(pieces, piece).concat()
    };
    arguments![rng.list(size.min(100), word)]
}
