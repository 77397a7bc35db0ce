use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "개인정보 수집 유효기간",
    level: "1",
    function: "solution(today: string, terms: string[], privacies: string[]) -> int[]",
    input: &["today T N", "terms[T]: term months", "privacies[N]: date kind"],
    limits: &[
        "1 <= T <= 20",
        "1 <= N <= 100",
        r#"today, date matches "20([01][0-9]|2[0-2])\.(0[1-9]|1[0-2])\.(0[1-9]|1[0-9]|2[0-8])""#,
        r#"term matches "[A-Z]""#,
        "distinct(term)",
        "1 <= months <= 100",
        "kind in term",
    ],
    promise: Some(Text {
        en: "No date is after today, and at least one record has expired.",
        ko: "수집 일자는 오늘보다 늦지 않고, 파기할 개인정보가 하나 이상 있습니다.",
    }),
    samples: &[
        Sample {
            input: r#""2022.05.19", ["A 6","B 12","C 3"], ["2021.05.02 A","2021.07.01 B","2022.02.19 C","2022.02.20 C"]"#,
            answer: "[1,3]",
        },
        Sample {
            input: r#""2020.01.01", ["Z 3","D 5"], ["2019.01.01 D","2019.11.15 Z","2019.08.02 D","2019.07.01 D","2018.12.28 Z"]"#,
            answer: "[1,4,5]",
        },
    ],
    traps: &[Trap {
        input: r#""2021.12.01", ["A 12"], ["2020.12.01 A"]"#,
        answer: "[1]",
        why: Text {
            en: "Months that add up to a multiple of 12 are December, and the day itself has expired.",
            ko: "달을 더해 12의 배수가 되면 12월입니다. 유효기간이 꼭 찬 날에는 파기해야 합니다.",
        },
    }],
    idea: Text {
        en: "Turn each date into a count of days, with 28 to a month. O(N).",
        ko: "한 달을 28일로 두고 날짜를 일수로 바꿔 비교합니다. O(N).",
    },
    source: Source::Aimed(make),
    ..Statement::PLAIN
};

pub fn solution(today: String, terms: Vec<String>, privacies: Vec<String>) -> Option<Vec<usize>> {
    let day = |date: &str| {
        (number::<usize>(&date[..4]) * 12 + number::<usize>(&date[5..7])) * 28
            + number::<usize>(&date[8..])
    };
    let months: HashMap<_, usize> =
        terms.iter().map(|line| words(line)).map(|[term, months]| (term, number(months))).collect();
    let mut expired = Vec::new();
    for (line, place) in zip(&privacies, 1..) {
        let [date, kind] = words(line);
        if day(date) > day(&today) {
            return None;
        }
        if day(date) + 28 * months[kind] <= day(&today) {
            expired.push(place);
        }
    }
    (!expired.is_empty()).then_some(expired)
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let date =
        |day: usize| format!("{}.{:02}.{:02}", 2000 + day / 336, day / 28 % 12 + 1, day % 28 + 1);
    let (today, kinds) = (rng.within(10 * 336..=23 * 336 - 1), rng.within(1..=size.min(20)));
    let (names, months) = (
        rng.names(kinds, UPPER, 1..=1),
        rng.list(kinds, |rng| rng.within(1..=(6 * size).min(100))),
    );
    let privacies = rng.list(size.min(100), |rng| {
        let (kind, reach) = (rng.within(0..=kinds - 1), rng.pick(&[1, 27, 27]));
        let age = 28 * months[kind] + rng.within(0..=3 * reach) - reach;
        format!("{} {}", date(today - age), names[kind])
    });
    let terms = zip(&names, &months).map(|(name, months)| format!("{name} {months}"));
    arguments![date(today), terms.collect_vec(), privacies]
}
