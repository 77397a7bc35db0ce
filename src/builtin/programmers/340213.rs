use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "동영상 재생기",
    level: "1",
    function: "solution(video_len: string, pos: string, op_start: string, op_end: string, commands: string[]) -> string",
    input: &["video_len pos op_start op_end N", "commands[N]"],
    limits: &[
        r#"video_len, pos, op_start, op_end matches "[0-5][0-9]:[0-5][0-9]""#,
        "pos <= video_len",
        "op_start < op_end <= video_len",
        "1 <= N <= 100",
        r#"commands in "prev", "next""#,
    ],
    samples: &[
        Sample {
            input: r#""34:33", "13:00", "00:55", "02:55", ["next","prev"]"#,
            answer: r#""13:00""#,
        },
        Sample {
            input: r#""10:55", "00:05", "00:15", "06:55", ["prev","next","next"]"#,
            answer: r#""06:55""#,
        },
        Sample { input: r#""07:22", "04:05", "00:15", "04:07", ["next"]"#, answer: r#""04:17""# },
    ],
    idea: Text {
        en: "Work in seconds, and skip the opening at the start and after every command. O(N).",
        ko: "초 단위로 바꾸고, 처음과 매 명령 뒤에 오프닝 구간인지 확인합니다. O(N).",
    },
    source: Source::Aimed(make),
    ..Statement::PLAIN
};

pub fn solution(
    video_len: String,
    pos: String,
    op_start: String,
    op_end: String,
    commands: Vec<String>,
) -> String {
    let [length, pos, start, end] = [video_len, pos, op_start, op_end].map(|time| sixtieths(&time));
    let skipped = |pos: usize| if (start..=end).contains(&pos) { end } else { pos };
    let mut pos = skipped(pos);
    for command in commands {
        pos =
            skipped(if command == "prev" { pos.saturating_sub(10) } else { length.min(pos + 10) });
    }
    clock(pos)
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let length = rng.within(1..=(20 * size).min(3599));
    let end = rng.within(1..=length);
    let [pos, start] = [length, end - 1].map(|latest| clock(rng.within(0..=latest)));
    arguments![
        clock(length),
        pos,
        start,
        clock(end),
        rng.list(size.min(100), |rng| rng.pick(&["prev", "next"]))
    ]
}
