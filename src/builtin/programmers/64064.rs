use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "불량 사용자",
    level: "3",
    function: "solution(user_id: string[], banned_id: string[]) -> int",
    input: &["N M", "user_id[N]", "banned_id[M]"],
    limits: &[
        "1 <= M <= N <= 8",
        r#"user_id matches "[a-z0-9]{1,8}""#,
        "distinct(user_id)",
        r#"banned_id matches "[a-z0-9*]{1,8}""#,
    ],
    promise: Some(Text {
        en: "Each banned id has a *, and they can all be matched to different users.",
        ko: "불량 아이디에는 *가 하나 이상 있고, 모두 서로 다른 응모자에 대응시킬 수 있습니다.",
    }),
    gentle: &["M <= 7"],
    samples: &[
        Sample {
            input: r#"["frodo","fradi","crodo","abc123","frodoc"], ["fr*d*","abc1**"]"#,
            answer: "2",
        },
        Sample {
            input: r#"["frodo","fradi","crodo","abc123","frodoc"], ["*rodo","*rodo","******"]"#,
            answer: "2",
        },
        Sample {
            input: r#"["frodo","fradi","crodo","abc123","frodoc"], ["fr*d*","*rodo","******","******"]"#,
            answer: "3",
        },
    ],
    idea: Text {
        en: "Keep the sets of users that the patterns so far can take, as bit masks. O(M N 2^N).",
        ko: "지금까지의 불량 아이디로 만들 수 있는 응모자 집합을 비트마스크로 모읍니다. O(M N 2^N).",
    },
    source: Source::Aimed(make),
    ..Statement::PLAIN
};

pub fn solution(user_id: Vec<String>, banned_id: Vec<String>) -> Option<usize> {
    let mut sets = HashSet::from([0]);
    for banned in &banned_id {
        let fits = |id: &String| {
            id.len() == banned.len()
                && zip(id.chars(), banned.chars()).all(|(own, shown)| shown == '*' || shown == own)
        };
        let users = user_id.iter().positions(fits).map(|user| 1_u32 << user).collect_vec();
        sets = iproduct!(sets, users)
            .filter(|(set, user)| set & user == 0)
            .map(|(set, user)| set | user)
            .collect();
    }
    (!sets.is_empty() && banned_id.iter().all(|id| id.contains('*'))).then_some(sets.len())
}

fn make(rng: &mut Rng, size: usize) -> Vec<Value> {
    let (count, length) = (size.min(8), rng.within(2..=(size + 1).min(7)));
    let users = rng.names(count, "ab1", length..=length + 1);
    let mut banned = users[..rng.within(1..=count.min(7))].to_vec();
    for id in &mut banned {
        for _ in 0..rng.within(1..=2 * length) {
            let at = rng.within(0..=id.len() - 1);
            id.replace_range(at..=at, "*");
        }
    }
    arguments![rng.shuffled(users), banned]
}
