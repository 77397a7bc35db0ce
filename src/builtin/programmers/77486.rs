use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "다단계 칫솔 판매",
    level: "3",
    function: "solution(enroll: string[], referral: string[], seller: string[], amount: int[]) -> int[]",
    input: &["N M", "enroll[N]", "referral[N]", "seller[M]", "amount[M]"],
    limits: &[
        "1 <= N <= 10,000",
        "1 <= M <= 100,000",
        r#"enroll matches "[a-z]{1,10}""#,
        "distinct(enroll)",
        r#"referral matches "-|[a-z]{1,10}""#,
        "seller in enroll",
        "1 <= amount <= 100",
    ],
    promise: Some(Text {
        en: "Each referral is - or a member who joined earlier.",
        ko: "추천인은 -이거나 먼저 참여한 판매원입니다.",
    }),
    samples: &[
        Sample {
            input: r#"["john","mary","edward","sam","emily","jaimie","tod","young"], ["-","-","mary","edward","mary","mary","jaimie","edward"], ["young","john","tod","emily","mary"], [12,4,2,5,10]"#,
            answer: "[360,958,108,0,450,18,180,1080]",
        },
        Sample {
            input: r#"["john","mary","edward","sam","emily","jaimie","tod","young"], ["-","-","mary","edward","mary","mary","jaimie","edward"], ["sam","emily","jaimie","edward"], [2,3,5,4]"#,
            answer: "[0,110,378,180,270,450,0,0]",
        },
    ],
    idea: Text {
        en: "Pass a tenth of each sale upwards, and stop when that is 0, after five steps at most. O(N + M).",
        ko: "판매 건마다 10%씩 위로 올리되 0원이 되면 멈춥니다. 많아야 다섯 단계입니다. O(N + M).",
    },
    source: Source::Aimed(make),
    ..Statement::PLAIN
};

pub fn solution(
    enroll: Vec<String>,
    referral: Vec<String>,
    seller: Vec<String>,
    amount: Vec<usize>,
) -> Option<Vec<usize>> {
    let (place, mut profits) = (places(&enroll), vec![0; enroll.len()]);
    let is_earlier = |(own, name): (usize, &String)| {
        name == "-" || place.get(name.as_str()).is_some_and(|&other| other < own)
    };
    for (mut name, count) in zip(&seller, amount) {
        let mut money = count * 100;
        while let Some(&member) = place.get(name.as_str())
            && money > 0
        {
            profits[member] += money - money / 10;
            (name, money) = (&referral[member], money / 10);
        }
    }
    referral.iter().enumerate().all(is_earlier).then_some(profits)
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let (count, sales, reach) = (size.min(10_000), size.min(100_000), rng.pick(&[1, 3, size]));
    let enroll = rng.names(count, LOWER, 1..=size.min(10));
    let referrer =
        |own: usize| own.checked_sub(rng.within(1..=reach)).map_or("-", |other| &enroll[other]);
    let referral = (0..count).map(referrer).collect_vec();
    arguments![
        enroll.clone(),
        referral,
        rng.list(sales, |rng| rng.pick(&enroll)),
        rng.list(sales, |rng| rng.within(1..=100))
    ]
}
