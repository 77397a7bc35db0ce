use crate::builtin::exercise::prelude::*;

pub const STATEMENT: Statement = Statement {
    title: "나이순 정렬",
    level: "Silver",
    seconds: 3.0,
    function: "solution(members: string[]) -> string",
    input: &["N", "members[N]: age name"],
    limits: &["1 <= N <= 100,000", "1 <= age <= 200", r#"name matches "[A-Za-z]{1,100}""#],
    gentle: &["len(name) <= 30"],
    samples: &[Sample {
        input: "3\n21 Junkyu\n21 Dohyun\n20 Sunyoung",
        answer: "20 Sunyoung\n21 Junkyu\n21 Dohyun",
    }],
    traps: &[Trap {
        input: "2\n10 a\n9 b",
        answer: "9 b\n10 a",
        why: Text {
            en: "Compare the ages as numbers.",
            ko: "나이는 문자열이 아니라 수로 비교해야 합니다.",
        },
    }],
    idea: Text {
        en: "Sort by age alone, with a stable sort. O(N log N).",
        ko: "나이만을 기준으로 안정 정렬합니다. O(N log N).",
    },
    ..Statement::PLAIN
};

pub fn solution(mut members: Vec<String>) -> String {
    members.sort_by_cached_key(|member| number::<usize>(words::<2>(member)[0]));
    lines(members)
}
