use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "방금그곡",
    level: "2",
    function: "solution(m: string, musicinfos: string[]) -> string",
    input: &["m N", "musicinfos[N]: info"],
    limits: &[
        r#"m matches "([A-G]#?)+""#,
        "1 <= len(m) <= 2,878",
        "1 <= N <= 100",
        r#"info matches "(([01][0-9]|2[0-3]):[0-5][0-9],){2}[A-Za-z0-9]{1,64},([A-G]#?)+""#,
        "len(info) <= 2,955",
    ],
    promise: Some(Text {
        en: "Each song ends after it starts.", ko: "곡은 시작한 뒤에 끝납니다."
    }),
    samples: &[
        Sample {
            input: r#""ABCDEFG", ["12:00,12:14,HELLO,CDEFGAB","13:00,13:05,WORLD,ABCDEF"]"#,
            answer: r#""HELLO""#,
        },
        Sample {
            input: r#""CC#BCC#BCC#BCC#B", ["03:00,03:30,FOO,CC#B","04:00,04:08,BAR,CC#BCC#BCC#B"]"#,
            answer: r#""FOO""#,
        },
        Sample {
            input: r#""ABC", ["12:00,12:14,HELLO,C#DEFGAB","13:00,13:05,WORLD,ABCDEF"]"#,
            answer: r#""WORLD""#,
        },
    ],
    traps: &[Trap {
        input: r#""C", ["12:00,12:01,A,C#"]"#,
        answer: r#""(None)""#,
        why: Text {
            en: "C# is one note, and not a C.", ko: "C#은 C와 다른 음 하나입니다."
        },
    }],
    idea: Text {
        en: "Split the tunes into notes, repeat each for its minutes, and look for the melody. O(N × minutes × len(m)).",
        ko: "악보를 음 단위로 나눠 재생 시간만큼 반복한 뒤 멜로디를 찾습니다. O(N × 재생 시간 × len(m)).",
    },
    source: Source::Aimed(make),
    ..Statement::PLAIN
};

pub fn solution(m: String, musicinfos: Vec<String>) -> Option<String> {
    let notes =
        |tune: &str| tune.as_bytes().chunk_by(|_, &next| next == b'#').map(text).collect_vec();
    let (melody, mut longest, mut found) = (notes(&m), 0, "(None)");
    for info in &musicinfos {
        let [start, end, title, tune] = info.split(',').collect_array()?;
        let minutes =
            sixtieths(end).checked_sub(sixtieths(start)).filter(|&minutes| minutes > 0)?;
        let played = notes(tune).into_iter().cycle().take(minutes).collect_vec();
        if minutes > longest && played.windows(melody.len()).any(|heard| heard == melody) {
            (longest, found) = (minutes, title);
        }
    }
    Some(found.into())
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let notes =
        rng.shuffled("C C# D D# E F F# G G# A A# B".split(' ').tuple_windows::<(_, _)>())[0];
    let tune = |rng: &mut Rng, most: usize| {
        let count = rng.within(1..=most);
        rng.list(count, |rng| rng.pick(&[notes.0, notes.1])).concat()
    };
    let song = |title: String| {
        let minutes = rng.within(1..=(2 * size).min(1439));
        let start = rng.within(0..=1439 - minutes);
        format!(
            "{},{},{title},{}",
            clock(start),
            clock(start + minutes),
            tune(rng, (size + 1).min(1439))
        )
    };
    let songs = (1..=size.min(100)).map(|number| format!("S{number}")).map(song).collect_vec();
    arguments![tune(rng, (size + 1).min(12)), songs]
}
