use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "호텔 대실",
    level: "2",
    function: "solution(book_time: string[][]) -> int",
    input: &["N", "book_time[N]: start end"],
    limits: &[
        "1 <= N <= 1,000",
        r#"start, end matches "([01][0-9]|2[0-3]):[0-5][0-9]""#,
        "start < end",
    ],
    samples: &[
        Sample {
            input: r#"[["15:00","17:00"],["16:40","18:20"],["14:20","15:20"],["14:10","19:20"],["18:20","21:20"]]"#,
            answer: "3",
        },
        Sample { input: r#"[["09:10","10:10"],["10:20","12:20"]]"#, answer: "1" },
        Sample { input: r#"[["10:20","12:30"],["10:20","12:30"],["10:20","12:30"]]"#, answer: "3" },
    ],
    traps: &[
        Trap {
            input: r#"[["23:00","23:55"],["23:58","23:59"]]"#,
            answer: "2",
            why: Text {
                en: "Cleaning can go on past midnight.",
                ko: "청소가 자정을 넘길 수 있습니다.",
            },
        },
        Trap {
            input: r#"[["09:00","09:55"],["10:04","11:00"]]"#,
            answer: "2",
            why: Text {
                en: "Ten minutes after 09:55 is 10:05.",
                ko: "09:55의 10분 뒤는 10:05입니다.",
            },
        },
    ],
    idea: Text {
        en: "Add ten minutes to each end, and find the most bookings at one moment. O(N log N).",
        ko: "종료 시각에 10분을 더하고, 가장 많이 겹치는 순간을 찾습니다. O(N log N).",
    },
    source: Source::Mixed(make),
    ..Statement::PLAIN
};

pub fn solution(book_time: Vec<[String; 2]>) -> i64 {
    let changes = book_time
        .iter()
        .flat_map(|[start, end]| [(sixtieths(start), 1), (sixtieths(end) + 10, -1)]);
    let (mut rooms, mut needed) = (0, 0);
    for (_, change) in sorted(changes) {
        rooms += change;
        needed = needed.max(rooms);
    }
    needed
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let span = (10 * size).min(1400);
    let first = rng.within(0..=1418 - span);
    let booking = |rng: &mut Rng| {
        let start = first + rng.within(0..=span);
        [clock(start), clock(start + rng.within(1..=20))]
    };
    arguments![rng.list(size.min(1000), booking)]
}
