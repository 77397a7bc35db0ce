use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "달리기 경주",
    level: "1",
    function: "solution(players: string[], callings: string[]) -> string[]",
    input: &["N M", "players[N]", "callings[M]"],
    limits: &[
        "5 <= N <= 50,000",
        "2 <= M <= 1,000,000",
        r#"players matches "[a-z]{3,10}""#,
        "distinct(players)",
        "callings in players",
    ],
    promise: Some(Text {
        en: "The runner who leads is never called.",
        ko: "1등인 선수의 이름은 불리지 않습니다.",
    }),
    samples: &[Sample {
        input: r#"["mumu","soe","poe","kai","mine"], ["kai","kai","mine","mine"]"#,
        answer: r#"["mumu","kai","mine","soe","poe"]"#,
    }],
    idea: Text {
        en: "Keep a map from each name to its place, so that no call searches the list. O(N + M).",
        ko: "이름에서 등수를 바로 찾는 맵을 두어, 부를 때마다 배열을 뒤지지 않게 합니다. O(N + M).",
    },
    source: Source::Aimed(make),
    ..Statement::PLAIN
};

pub fn solution(players: Vec<String>, callings: Vec<String>) -> Option<Vec<String>> {
    let (mut place_of, mut order) =
        (places(&players), players.iter().map(String::as_str).collect_vec());
    for name in &callings {
        let place = place_of[name.as_str()];
        let ahead = place.checked_sub(1)?;
        order.swap(ahead, place);
        place_of.extend([(order[ahead], ahead), (order[place], place)]);
    }
    Some(order.into_iter().map(String::from).collect())
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let (count, calls) = ((size / 2).clamp(5, 50_000), (size + 1).min(1_000_000));
    let players = rng.names(count, LOWER, 3..=if size < 100 { 3 } else { 4 });
    let mut order = players.clone();
    let callings = rng.list(calls, |rng| {
        let place = rng.within(1..=count - 1);
        order.swap(place - 1, place);
        order[place - 1].clone()
    });
    arguments![players, callings]
}
