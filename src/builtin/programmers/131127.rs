use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "할인 행사",
    level: "2",
    function: "solution(want: string[], number: int[], discount: string[]) -> int",
    input: &["N M", "want[N]", "number[N]", "discount[M]"],
    limits: &[
        "1 <= N <= 10",
        "10 <= M <= 100,000",
        r#"want, discount matches "[a-z]{1,12}""#,
        "distinct(want)",
        "1 <= number <= 10",
        "sum(number) == 10",
    ],
    samples: &[
        Sample {
            input: r#"["banana","apple","rice","pork","pot"], [3,2,2,2,1], ["chicken","apple","apple","banana","rice","apple","pork","banana","pork","rice","pot","banana","apple","banana"]"#,
            answer: "3",
        },
        Sample {
            input: r#"["apple"], [10], ["banana","banana","banana","banana","banana","banana","banana","banana","banana","banana"]"#,
            answer: "0",
        },
    ],
    traps: &[Trap {
        input: r#"["a"], [10], ["a","a","a","a","a","a","a","a","a","a"]"#,
        answer: "1",
        why: Text {
            en: "The last ten days are a choice too.",
            ko: "마지막 열흘도 빠뜨리면 안 됩니다.",
        },
    }],
    idea: Text {
        en: "Count the wanted items in each window of ten days. O(M).",
        ko: "연속한 열흘마다 원하는 제품의 개수를 세어 봅니다. O(M).",
    },
    source: Source::Aimed(make),
    ..Statement::PLAIN
};

pub fn solution(want: Vec<String>, number: Vec<usize>, discount: Vec<String>) -> usize {
    let has_all = |days: &&[String]| {
        zip(&want, &number)
            .all(|(item, &count)| days.iter().filter(|&sold| sold == item).count() == count)
    };
    discount.windows(10).filter(has_all).count()
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let names = rng.names(11, LOWER, 1..=if size < 9 { 2 } else { 12 });
    let kinds = rng.within(1..=size.min(10));
    let cart = rng.list(10, |rng| rng.pick(&names[..kinds]));
    let want = cart.iter().unique().cloned().collect_vec();
    let number =
        want.iter().map(|item| cart.iter().filter(|&own| own == item).count()).collect_vec();
    let day = |day: usize| if rng.chance(4) { rng.pick(&names) } else { cart[day % 10].clone() };
    arguments![want, number, (0..(9 + size).min(100_000)).map(day).collect_vec()]
}
