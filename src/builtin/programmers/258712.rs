use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "가장 많이 받은 선물",
    level: "1",
    function: "solution(friends: string[], gifts: string[]) -> int",
    input: &["N M", "friends[N]", "gifts[M]: giver taker"],
    limits: &[
        "2 <= N <= 50",
        "1 <= M <= 10,000",
        r#"friends matches "[a-z]{1,10}""#,
        "distinct(friends)",
        "giver, taker in friends",
        "giver != taker",
    ],
    samples: &[
        Sample {
            input: r#"["muzi","ryan","frodo","neo"], ["muzi frodo","muzi frodo","ryan muzi","ryan muzi","ryan muzi","frodo muzi","frodo ryan","neo muzi"]"#,
            answer: "2",
        },
        Sample {
            input: r#"["joy","brad","alessandro","conan","david"], ["alessandro brad","alessandro joy","alessandro conan","david alessandro","alessandro david"]"#,
            answer: "4",
        },
        Sample { input: r#"["a","b","c"], ["a b","b a","c a","a c","a c","c a"]"#, answer: "0" },
    ],
    idea: Text {
        en: "Count the gifts in a table, and compare each pair by it, and then by their gift indices. O(M + N²).",
        ko: "주고받은 횟수를 표로 만들고, 두 사람씩 횟수와 선물 지수 순으로 비교합니다. O(M + N²).",
    },
    ..Statement::PLAIN
};

pub fn solution(friends: Vec<String>, gifts: Vec<String>) -> usize {
    let (n, place) = (friends.len(), places(&friends));
    let (mut given, mut index) = (vec![vec![0; n]; n], vec![0; n]);
    for gift in &gifts {
        let [giver, taker] = words(gift).map(|name| place[name]);
        given[giver][taker] += 1;
        index[giver] += 1;
        index[taker] -= 1;
    }
    most(
        (0..n)
            .map(|a| (0..n).filter(|&b| (given[a][b], index[a]) > (given[b][a], index[b])).count()),
    )
}
