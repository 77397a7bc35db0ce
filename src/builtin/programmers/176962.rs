use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "과제 진행하기",
    level: "2",
    function: "solution(plans: string[][]) -> string[]",
    input: &["N", "plans[N]: name start playtime"],
    limits: &[
        "3 <= N <= 1,000",
        r#"name matches "[a-z]{2,10}""#,
        r#"start matches "([01][0-9]|2[0-3]):[0-5][0-9]""#,
        "1 <= playtime <= 100",
        "distinct(name)",
        "distinct(start)",
    ],
    samples: &[
        Sample {
            input: r#"[["korean","11:40","30"],["english","12:10","20"],["math","12:30","40"]]"#,
            answer: r#"["korean","english","math"]"#,
        },
        Sample {
            input: r#"[["science","12:40","50"],["music","12:20","40"],["history","14:00","30"],["computer","12:30","100"]]"#,
            answer: r#"["science","history","computer","music"]"#,
        },
        Sample {
            input: r#"[["aaa","12:00","20"],["bbb","12:10","30"],["ccc","12:40","10"]]"#,
            answer: r#"["bbb","ccc","aaa"]"#,
        },
    ],
    idea: Text {
        en: "Go by the starts, and spend each gap on a stack of paused tasks. O(N log N).",
        ko: "시작 시각순으로 보면서, 다음 과제까지 남는 시간을 스택에 쌓인 과제에 씁니다. O(N log N).",
    },
    source: Source::Mixed(make),
    ..Statement::PLAIN
};

pub fn solution(plans: Vec<[String; 3]>) -> Vec<String> {
    let (mut paused, mut done, mut now) = (Vec::<(String, usize)>::new(), Vec::new(), 0);
    for [name, start, playtime] in plans.into_iter().sorted_by_key(|[_, start, _]| sixtieths(start))
    {
        let mut free = sixtieths(&start) - now;
        while let Some((name, left)) = paused.pop_if(|(_, left)| *left <= free) {
            free -= left;
            done.push(name);
        }
        if let Some((_, left)) = paused.last_mut() {
            *left -= free;
        }
        paused.push((name, number(&playtime)));
        now = sixtieths(&start);
    }
    done.extend(paused.into_iter().rev().map(|(name, _)| name));
    done
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let (count, pace) = ((size + 2).min(1000), rng.pick(&[3, 10, 50]));
    let (names, starts) =
        (rng.names(count, LOWER, 2..=3), rng.distinct(count, 0..=(count * pace).min(1439)));
    let plan = |(name, start)| [name, clock(start), rng.within(1..=2 * pace).to_string()];
    arguments![zip(names, starts).map(plan).collect_vec()]
}
