use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "메뉴 리뉴얼",
    level: "2",
    function: "solution(orders: string[], course: int[]) -> string[]",
    input: &["N M", "orders[N]", "course[M]"],
    limits: &[
        "2 <= N <= 20",
        "1 <= M <= 9",
        r#"orders matches "[A-Z]{2,10}""#,
        "2 <= course <= 10",
        "increasing(course)",
    ],
    promise: Some(Text {
        en: "No order has a letter twice, and there is at least one course.",
        ko: "한 주문에 같은 알파벳은 없고, 코스요리가 하나 이상 나옵니다.",
    }),
    samples: &[
        Sample {
            input: r#"["ABCFG","AC","CDE","ACDE","BCFG","ACDEH"], [2,3,4]"#,
            answer: r#"["AC","ACDE","BCFG","CDE"]"#,
        },
        Sample {
            input: r#"["ABCDE","AB","CD","ADE","XYZ","XYZ","ACD"], [2,3,5]"#,
            answer: r#"["ACD","AD","ADE","CD","XYZ"]"#,
        },
        Sample { input: r#"["XYZ","XWY","WXA"], [2,3,4]"#, answer: r#"["WX","XY"]"# },
    ],
    idea: Text {
        en: "Sort each order, and count its combinations of each size. O(N × 2^10).",
        ko: "주문마다 정렬한 뒤 크기별 조합을 만들어 횟수를 셉니다. O(N × 2^10).",
    },
    source: Source::Aimed(make),
    ..Statement::PLAIN
};

pub fn solution(orders: Vec<String>, course: Vec<usize>) -> Option<Vec<String>> {
    let mut menus = Vec::new();
    for size in course {
        let counts =
            orders.iter().flat_map(|order| sorted(order.bytes()).combinations(size)).counts();
        let best =
            counts.into_iter().filter(|&(_, count)| count >= 2).max_set_by_key(|&(_, count)| count);
        menus.extend(best.iter().map(|(dishes, _)| text(dishes)));
    }
    menus.sort();
    (!menus.is_empty() && orders.iter().all(|order| order.chars().all_unique())).then_some(menus)
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let dishes = rng.names((size + 2).min(15), UPPER, 1..=1).concat();
    let orders = rng.list((size + 1).min(20), |rng| rng.some_of(&dishes, 2..=dishes.len().min(10)));
    arguments![
        orders,
        (2..=dishes.len().min(10)).filter(|&size| size == 2 || rng.chance(50)).collect_vec()
    ]
}
